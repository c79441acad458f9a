// Takes livereload's news of a build, so that the page itself decides what to renew.

/** @param {() => unknown} onBuild Runs after each build, in place of a reload. */
export function replaceReload(onBuild) {
  // livereload finds its plug-ins by this name, and reloads nothing if one returns true.
  class Plugin {
    static identifier = "cocco";
    reload() {
      onBuild();
      return true;
    }
  }
  Object.assign(window, { LiveReloadPluginCocco: Plugin });
}
