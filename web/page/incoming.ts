/** Far above what the core reads, and low enough that a wrong drop cannot freeze the tab. */
const MOST_BYTES = 8 * 2 ** 20;

export interface Receiver {
  open(text: string, name: string): void;
  refuse(problem: string): void;
}

export async function openFile(file: File, receiver: Receiver): Promise<void> {
  if (file.size > MOST_BYTES) return receiver.refuse(`${file.name} is over 8 MiB, too large for a schedule.`);
  try {
    receiver.open(await file.text(), file.name.replace(/\.[^.]*$/, ""));
  } catch {
    receiver.refuse(`${file.name} could not be read.`);
  }
}

/** Opens a file dropped anywhere on the page, and text or a file pasted outside any field. */
export function listenForFiles(receiver: Receiver): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file, receiver);
  });
  addEventListener("paste", (event) => {
    if (event.composedPath().some((each) => each instanceof Element && each.matches(":read-write"))) return;
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text/plain")];
    if (file) openFile(file, receiver);
    else if (text?.trim()) receiver.open(text, "schedule");
  });
}
