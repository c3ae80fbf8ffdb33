import { Box, Text } from 'ink';
import type { ReactNode } from 'react';

/** Lines of painted text, cut rather than wrapped, so that a screen's height is known. */
export function Lines({ lines, indent = 0 }: { lines: readonly string[]; indent?: number }): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={1} paddingLeft={indent}>
      {lines.map((line, index) => (
        <Text key={index} wrap="truncate">
          {line || ' '}
        </Text>
      ))}
    </Box>
  );
}
