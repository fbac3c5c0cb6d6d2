extern "C" {
#include "bench/bsp/box2d.h"
}

#include <box2d/b2_dynamic_tree.h>
#include <vector>

namespace
{

struct circle {
    b2Vec2 center;
    float radius;
    int32 proxy;
};

b2Vec2 in_units(uc_fixed x, uc_fixed y)
{
    return {x / 65536.0f, y / 65536.0f};
}

b2AABB box_around(const circle &c, float margin)
{
    b2Vec2 reach(c.radius + margin, c.radius + margin);
    return {c.center - reach, c.center + reach};
}

} // namespace

struct box2d {
    crowd *walkers;
    margins margin;
    b2DynamicTree tree;
    std::vector<circle> circles;
    b2Vec2 direction; /* these three describe the segment in hand */
    float length;
    int nearest;

    void move()
    {
        for (int i = 0; i < walkers->count; i++) {
            walker *w = &walkers->walkers[i];
            circle &c = circles[i];

            crowd_step(walkers, w);
            c.center = in_units(w->x, w->y);
            if (!tree.GetFatAABB(c.proxy).Contains(box_around(c, 0)))
                tree.MoveProxy(c.proxy, box_around(c, margin.around),
                               margin.ahead * in_units(w->speed_x, w->speed_y));
        }
    }

    int cast(const segment &s)
    {
        b2RayCastInput input = {in_units(s.from.x, s.from.y), in_units(s.to.x, s.to.y), 1};

        direction = input.p2 - input.p1;
        length = direction.Normalize();
        nearest = NO_HIT;
        tree.RayCast(this, input);
        return nearest;
    }

    /* Returns the fraction of the segment still worth searching, or -1 for no change. */
    float RayCastCallback(const b2RayCastInput &input, int32 proxy)
    {
        const circle *c = static_cast<const circle *>(tree.GetUserData(proxy));
        b2Vec2 center = c->center - input.p1;
        float closest = b2Dot(center, direction), aside = b2Cross(center, direction);
        float inside = c->radius * c->radius - aside * aside;

        if (inside < 0)
            return -1;
        float half = b2Sqrt(inside), fraction = b2Max(closest - half, 0.0f) / length;
        if (closest + half < 0 || fraction > input.maxFraction)
            return -1;
        nearest = static_cast<int>(c - circles.data());
        return fraction;
    }
};

box2d *box2d_make(crowd *c, margins m)
{
    box2d *b = new box2d();

    b->walkers = c;
    b->margin = m;
    b->circles.resize(c->count);
    for (int i = 0; i < c->count; i++) {
        const walker &w = c->walkers[i];
        circle &made = b->circles[i];

        made = {in_units(w.x, w.y), w.radius / 65536.0f, 0};
        made.proxy = b->tree.CreateProxy(box_around(made, m.around), &made);
    }
    for (int frame = 0; frame < WARM_UP; frame++)
        b->move();
    return b;
}

void box2d_run(void *context)
{
    box2d *b = static_cast<box2d *>(context);

    for (int frame = 0; frame < FRAMES; frame++) {
        b->move();
        for (int i = frame * SEGMENTS; i < (frame + 1) * SEGMENTS; i++)
            b->walkers->answers[i] = b->cast(b->walkers->segments[i]);
    }
}

void box2d_free(box2d *b)
{
    delete b;
}
