// Emscripten's side of what src/app/web/page.h declares.
mergeInto(LibraryManager.library, {
  page_tell: function (topic, text) {
    Module.tell(UTF8ToString(topic), UTF8ToString(text));
  },
  page_show: function (topic, text) {
    Module.show(UTF8ToString(topic), UTF8ToString(text));
  },
});

// These replace functions of Emscripten's own.
mergeInto(LibraryManager.library, {
  // What the browser granted, which may be less than the build asks for. Only the page knows it.
  emscripten_get_heap_max__proxy: 'sync',
  emscripten_get_heap_max__sig: 'i',
  emscripten_get_heap_max: function () {
    return Module.memoryLimit;
  },
  // Emscripten's tries once, on touchstart, which does not allow sound. A phone also suspends it
  // again for a call, or when the page is hidden.
  $autoResumeAudioContext: function (context) {
    for (const type of ['pointerup', 'keydown']) {
      addEventListener(type, () => context.state === 'running' || context.resume(), true);
    }
  },
});
