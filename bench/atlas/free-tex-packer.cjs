// Packs a folder with free-tex-packer. Usage: node free-tex-packer.cjs MODULE FOLDER OUTPUT
const fs = require("node:fs");
const path = require("node:path");

const [, , packer, folder, output] = process.argv;
const images = fs.readdirSync(folder).map((name) => ({
    path: name,
    contents: fs.readFileSync(path.join(folder, name)),
}));

// As ours is run. Its own defaults give pages of 2048, and one rectangle for identical images.
const options = { allowTrim: false, allowRotation: false };

require(path.resolve(packer)).packAsync(images, options).then((files) => {
    fs.mkdirSync(output, { recursive: true });
    for (const file of files)
        fs.writeFileSync(path.join(output, file.name), file.buffer);
});
