// The members of `Cocco`: all that the bundles of a page must share, and so can't import.

export * from "./loading.js";
export * from "./storage.js";
export * from "./words.js";
