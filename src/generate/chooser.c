#include "generate/chooser.h"

#include "base/bits.h"

void chooser_init(Chooser *chooser, Grid grid) {
    for (DirectionSet choices = 1; choices <= grid_all_directions(grid); choices++) {
        DirectionSet left = 0;
        for (int32_t face = 0; face < CHOOSER_FACES; face++) {
            left = left ? left : choices;
            chooser->choice[face][choices] = (Direction)bits_lowest(left);
            left &= left - 1;
        }
    }
}
