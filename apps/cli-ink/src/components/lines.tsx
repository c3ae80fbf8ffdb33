import { Box, Text } from 'ink';
import type { ReactNode } from 'react';

/** Lines of painted text, cut rather than wrapped, so that a screen's height is known. */
export function Lines({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={1}>
      {lines.map((line, index) => (
        <Text key={index} wrap="truncate">
          {line || ' '}
        </Text>
      ))}
    </Box>
  );
}
