const pageTitle = document.title;
const parts = { count: "", note: "" };

function retitle() {
  document.title = `${parts.count}${parts.note}${pageTitle}`;
}

/** @param {number} count of the other games and challenges that wait for the visitor */
export function setTitleCount(count) {
  parts.count = count > 0 ? `(${count}) ` : "";
  retitle();
}

/** @param {string} note about this page, or nothing */
export function setTitleNote(note) {
  parts.note = note && `${note} · `;
  retitle();
}
