#include "sim/things/rules.h"

const char *const gate_names[MOST_GATES] = {"blue ring", "red triangle",   "white square",
                                            "lime star", "purple diamond", "orange heart"};

ShortText rules_text(Rules rules) {
    ShortText text = {""};
    if (rules.gates > 0) {
        text_append(text.text, sizeof text.text, "%d gate%s", rules.gates,
                    rules.gates == 1 ? "" : "s");
    }
    if (rules.pursuer) {
        text_append(text.text, sizeof text.text, "%spursuer", rules.gates > 0 ? ", " : "");
    }
    return text;
}
