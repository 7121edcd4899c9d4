/** The only addresses that the page's policy lets it run scripts from. */

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(url: string): string };
}

export function scriptAt(name: "worker.js" | "indexer.js"): string {
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  return trustedTypes?.createPolicy("worker", { createScriptURL: () => name }).createScriptURL(name) ?? name;
}
