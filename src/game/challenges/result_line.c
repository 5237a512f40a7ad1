#include "game/challenges/result_line.h"

#include "game/loading/game_link.h"

#include <inttypes.h>

ResultLine result_line(Day day, Record record, const char *address) {
    assert(record.finished);
    const Challenge challenge = {CHALLENGE_DAILY, day};
    const Recipe recipe = challenge_recipe(challenge);
    ResultLine line = {""};
    text_append(line.text, sizeof line.text, "mazewalk %s, %s: ", calendar_format(day).text,
                challenge_level(challenge)->title);
    if (record.seconds > 0) {
        text_append(line.text, sizeof line.text, "%s in %s",
                    route_length_moves_text(record.moves).text,
                    text_duration(record.seconds, true).text);
    } else {
        text_append(line.text, sizeof line.text, "finished with help");
    }
    if (record.streak > 1) {
        text_append(line.text, sizeof line.text, ", %" PRId32 " days in a row", record.streak);
    }
    text_append(line.text, sizeof line.text, ". %.600s#%s", address,
                game_link_format(maze_id_format(&recipe).text, challenge_rules(challenge)).text);
    return line;
}
