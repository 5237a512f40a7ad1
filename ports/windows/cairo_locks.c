// cairo sets up its locks as its DLL is loaded. Linked in, it leaves that to its first caller, and
// two threads that each begin a PDF would race to.
void cairo_set_up_locks(void) __asm__("_cairo_mutex_initialize");

__attribute__((constructor)) static void set_up_locks(void) {
    cairo_set_up_locks();
}
