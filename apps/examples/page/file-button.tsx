interface FileButtonProps {
  children: string;
  multiple?: boolean;
  onChoose(files: File[]): unknown;
}

export function FileButton({ children, multiple, onChoose }: FileButtonProps) {
  return (
    <label className="gridgames-button file-button">
      {children}
      <input
        type="file"
        multiple={multiple}
        onChange={({ target }) => {
          onChoose([...target.files!]);
          // Or the same file could not be chosen twice.
          target.value = '';
        }}
      />
    </label>
  );
}
