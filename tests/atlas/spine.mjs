// Prints what Spine's reader makes of an atlas. Usage: node spine.mjs READER.js ATLAS
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { TextureAtlas } = await import(pathToFileURL(process.argv[2]));
const atlas = new TextureAtlas(readFileSync(process.argv[3], "utf8"));

for (const r of atlas.regions) {
    const split = r.values?.[r.names.indexOf("split")] ?? [0, 0, 0, 0];

    console.log([r.page.name, r.page.width, r.page.height, r.name, r.index, r.x, r.y, r.width,
                 r.height, r.degrees, r.offsetX, r.offsetY, r.originalWidth, r.originalHeight,
                 ...split].join(" "));
}
