// Shows the API's description in Scalar's viewer, which the server embeds. It asks no other host.

const script = Object.assign(document.createElement("script"), {
  src: new URL("scalar.js", import.meta.url).href,
});
script.addEventListener("load", () => {
  /** @type {{ createApiReference: (where: string, settings: object) => void }} */
  const viewer = Reflect.get(window, "Scalar");
  viewer.createApiReference("#reference", {
    url: "/api/openapi.json",
    withDefaultFonts: false,
    telemetry: false,
    agent: { disabled: true },
    mcp: { disabled: true },
    hideClientButton: true,
    hideDarkModeToggle: true,
    showDeveloperTools: "never",
    defaultOpenAllTags: true,
  });
});
document.head.append(script);
