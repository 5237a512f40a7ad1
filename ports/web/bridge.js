// Emscripten's side of what src/app/web/page.h declares.
mergeInto(LibraryManager.library, {
  page_tell: function (topic, text) {
    Module.tell(UTF8ToString(topic), UTF8ToString(text));
  },
  page_show: function (topic, text) {
    Module.show(UTF8ToString(topic), UTF8ToString(text));
  },
});
