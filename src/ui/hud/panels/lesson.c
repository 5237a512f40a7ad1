// A lesson's point and its question, which gives way to the answer when the race has ended.
#include "game/lessons.h"
#include "ui/hud/crowding.h"
#include "ui/hud/panel.h"

#define LEAST_WIDTH 280.0f
#define MOST_WIDTH 920.0f

static bool is_shown(const UiContext *context) {
    return context->game->animation.lesson != NULL;
}

// It has room for either text, so that the maps stay still.
static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Animation *animation = &context->game->animation;
    const Lesson *lesson = animation->lesson;
    const bool answered = animation_has_ended(animation);
    const float width = glm_clamp(room.width, LEAST_WIDTH, MOST_WIDTH);
    const bool small = room.compact || hud_is_crowded(context);
    const TextSize size = small ? TEXT_SMALL : TEXT_BODY;
    TextColumn column = column_begin(canvas, width, true);
    column_text(&column, small ? TEXT_BODY : TEXT_HEADING, COLOUR_GOAL, lesson->title);

    TextColumn other = column;
    const bool was_measuring = canvas->measuring;
    canvas->measuring = true;
    column_text(&other, size, TEXT_BRIGHT, answered ? lesson->question : lesson->answer);
    canvas->measuring = was_measuring;
    column_text(&column, size, answered ? COLOUR_FOUND : TEXT_BRIGHT,
                answered ? lesson->answer : lesson->question);
    return (PanelSize){.size = {width, fmaxf(column_end(&column).y, column_end(&other).y)}};
}

const Panel lesson_panel = {"lesson", is_shown, paint, .anchor = {0.5f, 0}};
