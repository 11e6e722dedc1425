// The browser's side of transfer.rs.

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the player has answered its prompt.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/**
 * @param {string} text
 * @param {(copied: boolean) => void} done
 */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return done(copyBySelection(text));
  }
  done(true);
}

/**
 * The old way, which is the only one over plain http.
 * @param {string} text
 */
function copyBySelection(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.cssText = "position:fixed;top:0;opacity:0";
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  // All that is outside a modal dialog is inert.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

export function canPaste() {
  return Boolean(navigator.clipboard?.readText);
}

/** @param {(text: string | null) => void} done */
export function paste(done) {
  navigator.clipboard.readText().then(done, () => done(null));
}

export function canShare() {
  return Boolean(navigator.share);
}

/**
 * @param {string | undefined} name of a file to put the text in, where files can be shared
 * @param {string} text
 * @param {(shared: boolean) => void} done
 */
export function share(name, text, done) {
  const asFile = name && { files: [new File([text], name, { type: "text/plain" })] };
  navigator.share(asFile && navigator.canShare?.(asFile) ? asFile : { text }).then(
    () => done(true),
    () => done(false),
  );
}

/**
 * @param {HTMLInputElement} input
 * @param {number} limit in bytes
 * @param {(bytes: Uint8Array | null) => void} done
 */
export function readChosen(input, limit, done) {
  const reading = input.files?.[0]?.slice(0, limit).arrayBuffer();
  reading
    ?.then((buffer) => new Uint8Array(buffer), () => null)
    .then((bytes) => {
      input.value = ""; // or choosing the same file again would do nothing
      done(bytes);
    });
}
