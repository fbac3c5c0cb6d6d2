// adplug SONG RECORDING SECONDS: plays a song on a chip that only takes notes, and prints its
// format. It exits with 1 if it is not a song. One that lasts too long has no RECORDED_AGAIN.
#include "sound/compile/recording.h"

#include <adplug/adplug.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <vector>

namespace
{

struct Recorder : Copl {
    std::vector<uint32_t> words;

    Recorder()
    {
        currType = TYPE_OPL3;
    }
    void init() override
    {
    }
    void write(int index, int value) override
    {
        words.push_back(
            static_cast<uint32_t>(((currChip << 8 | index) & 0x1FF) << 8 | (value & 0xFF)));
    }
};

// Left to itself, AdPlug offers a file to every player, and some of them take anything.
CPlayers players_for(const char *path)
{
    CPlayers players;

    for (const CPlayerDesc *player : CAdPlug::players)
        for (unsigned i = 0; player->get_extension(i); i++)
            if (std::strcmp(player->get_extension(i), std::strrchr(path, '.')) == 0)
                players.push_back(player);
    return players;
}

// Returns the seconds that it played for.
double record(CPlayer &song, Recorder &chip, double seconds, bool until_end)
{
    double played = 0;

    for (size_t limit = chip.words.size() + RECORDED_MOST / 2 - 1000; played < seconds;) {
        const bool goes_on = song.update();
        const double length = std::clamp(1e6 / song.getrefresh(), 1.0, double{RECORDED_VALUE});

        chip.words.push_back(RECORDED_TICK | static_cast<uint32_t>(length + 0.5));
        played += length / 1e6;
        if (chip.words.size() > limit)
            return seconds;
        if (!goes_on && until_end)
            break;
    }
    return played;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc != 4 || !std::strchr(argv[1], '.'))
        return 2;

    Recorder chip;
    const double limit = std::strtod(argv[3], nullptr);
    const std::unique_ptr<CPlayer> song(CAdPlug::factory(argv[1], &chip, players_for(argv[1])));
    if (!song)
        return 1;
    if (const double seconds = record(*song, chip, limit, true); seconds < limit) {
        chip.words.push_back(RECORDED_AGAIN);
        record(*song, chip, seconds, false);
    }
    std::fputs(song->gettype().c_str(), stdout);

    std::FILE *file = std::fopen(argv[2], "wb");
    const size_t count = chip.words.size();
    return file && std::fwrite(chip.words.data(), 4, count, file) == count && std::fclose(file) == 0
               ? 0
               : 2;
}
