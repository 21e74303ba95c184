// A worker runs the page's own compiled module, so the two can never be of different releases.
self.onmessage = async (/** @type {MessageEvent<[string, WebAssembly.Module]>} */ { data: [script, module] }) => {
  try {
    /** @type {{ default: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown> }} */
    const bindings = await import(script);
    await bindings.default({ module_or_path: module });
  } catch (error) {
    reportError(error);
  }
};
