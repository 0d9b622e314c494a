// What stands before every path of this station: nothing, or such as "/fox" behind a proxy.

export const ROOT = new URL("../..", import.meta.url).pathname.slice(0, -1);
