// Starts the program, or says why it cannot. A classic script, because a sandboxed frame loads no modules.
(async () => {
  /** @type {(id: string) => HTMLElement} */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {(id: string) => void} */
  const show = (id) => {
    element(id).setAttribute("role", id === "updated" ? "status" : "alert");
    element(id).hidden = false;
  };

  for (const button of document.querySelectorAll("[data-reload]")) {
    button.addEventListener("click", () => {
      try {
        history.replaceState(history.state, "", element("rescued").textContent || location.href);
      } finally {
        location.reload();
      }
    });
  }
  document.querySelector("[data-later]")?.addEventListener("click", () => (element("updated").hidden = true));

  // A module whose one function takes a SIMD vector.
  const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(simd)) return show("no-simd");
  if (self.origin === "null") {
    element("own-link").textContent = location.href;
    return show(location.protocol === "file:" ? "from-disk" : "sandboxed");
  }
  try {
    const { script = "", wasm = "" } = element("program").dataset;
    /** @type {{ default: (options: { module_or_path: string }) => Promise<unknown> }} */
    const bindings = await import(script);
    await bindings.default({ module_or_path: wasm });
  } catch {
    return show("not-loaded");
  }

  // The offline copy waits, so that it takes no bandwidth from the parts that the page loads first.
  await new Promise((done) => setTimeout(done, 1500));
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data }) => data !== element("program").dataset.release && show("updated"));
    workers.startMessages();
    await workers.register("offline.js");
  } catch {
    // Without HTTPS, or with storage blocked, the page works online only.
  }
})();
