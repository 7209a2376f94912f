// The one blocking script: what cannot wait for the modules.

try {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "system";
} catch {
  // Storage is forbidden; the system's theme serves.
}

// On a slow line a form can be sent before its module has come. It waits, and is sent then.
{
  /** @type {SubmitEvent | undefined} */
  let early;
  const hold = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    early = event;
  };
  addEventListener("submit", hold, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("submit", hold, true);
    if (early?.target instanceof HTMLFormElement) early.target.requestSubmit(early.submitter);
  });
}
