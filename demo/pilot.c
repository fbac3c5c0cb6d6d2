/* The attract mode's pilot. It weighs the nine ways to move: away from danger first, and then
 * towards something to shoot or collect. */
#include <limits.h>
#include <stdlib.h>

#include "player.h"

enum { HOME_X = 64, SIGHT = 44, ELBOW_ROOM = 9, FORESIGHT = 12, GLANCE = 4, STRIDE = 12 };

typedef struct point {
    int x, y;
} point;

static point position_in(const thing *self, int steps)
{
    point at = {UC_WHOLE(self->at.x + self->velocity.x * steps),
                UC_WHOLE(self->at.y + self->velocity.y * steps)};

    return at;
}

static point choose_goal(void)
{
    point goal = {HOME_X, VIEW_HEIGHT / 2};
    int nearest = VIEW_WIDTH;

    for (const thing *self = world.things; self < world.things + MAX_THINGS; self++) {
        if (!self->kind)
            continue;

        int flight = (UC_WHOLE(self->at.x) - player.x) / 10; /* roughly, of a shot */
        point at = position_in(self, flight);
        if (self->kind->layer == LAYER_PRIZE && at.x < VIEW_WIDTH / 2)
            return at;
        if (self->kind->layer == LAYER_ENEMY && at.x > player.x + 24 && at.x < nearest) {
            nearest = at.x;
            goal.y = at.y;
        }
    }
    return goal;
}

/* Adds to each move's cost how closely it would pass a threat, and how soon. */
static void fear(const thing *threat, int costs[3][3])
{
    int reach = threat->kind->radius + PLAYER_RADIUS + ELBOW_ROOM;

    for (int steps = GLANCE; steps <= FORESIGHT; steps += GLANCE) {
        point at = position_in(threat, steps);

        for (int y = -1; y <= 1; y++) {
            int dy = abs(player.y + y * steps * PLAYER_SPEED - at.y);

            for (int x = -1; x <= 1 && dy < reach; x++) {
                int dx = abs(player.x + x * steps * PLAYER_SPEED - at.x);
                if (dx < reach)
                    costs[y + 1][x + 1] += (reach - (dx > dy ? dx : dy)) * (24 / steps);
            }
        }
    }
}

static controls best_move(void)
{
    thing *threats[MAX_FOUND];
    int count = things_near(uc_xy(player.x + 8, player.y), SIGHT, LAYERS_DEADLY, threats);
    int costs[3][3] = {{0}}, least = INT_MAX;
    point goal = choose_goal();
    controls best = {.fire = true};

    for (int i = 0; i < count; i++)
        fear(threats[i], costs);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            /* Judging a stride ahead keeps it from dithering about the goal. */
            int detour =
                abs(player.x + STRIDE * x - goal.x) / 2 + abs(player.y + STRIDE * y - goal.y);
            int cost = 2 * costs[y + 1][x + 1] + detour + (x != 0) + (y != 0);

            if (cost < least) {
                least = cost;
                best.x = x;
                best.y = y;
            }
        }
    }
    return best;
}

/* Like a person, it takes a moment to change its mind. */
controls autopilot(void)
{
    static controls move;

    if (player.age % GLANCE == 0)
        move = best_move();
    return move;
}
