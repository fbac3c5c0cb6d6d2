// node web.cjs FOLDER: plays web.c's game as itch.io would serve it, in a frame and under a path, on
// loopback and with every other host forbidden. Prints the page's title.
const assert = require("assert");
const { execFileSync } = require("child_process");
const fs = require("fs");
const http = require("http");
const path = require("path");
const { chromium } = require("playwright-core");

const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const colors = { blue: [0, 0, 170], green: [0, 170, 0], red: [170, 0, 0], yellow: [255, 255, 85], white: [255, 255, 255] };

const server = http.createServer((request, reply) => {
    const name = path.basename(request.url.split("?")[0]);
    const file = path.join(process.argv[2], name);
    reply.setHeader("Content-Security-Policy", "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'");
    reply.setHeader("Content-Type", types[path.extname(name) || ".html"] ?? "application/octet-stream");
    if (!name)
        reply.end(`<body style="margin:0"><iframe src="/html/1/index.html" width=900 height=500 style="border:0"
                   sandbox="allow-scripts allow-same-origin allow-pointer-lock" allowfullscreen></iframe>`);
    else if (fs.existsSync(file)) reply.end(fs.readFileSync(file));
    else reply.writeHead(404).end();
});

function meterTheSpeakers() {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode) connect.call(this, (window.meter = this.context.createAnalyser()));
        return connect.call(this, to);
    };
}

function isLoud() {
    const samples = new Float32Array(2048);
    window.meter?.getFloatTimeDomainData(samples);
    return Math.max(...samples) - Math.min(...samples) > 0.05;
}

function shows([down, color]) {
    const canvas = document.querySelector("canvas");
    const pixel = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height * down, 1, 1).data;
    return color.every((level, i) => Math.abs(level - pixel[i]) < 8);
}

async function start(page) {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const frame = page.frames()[1];
    await frame.click("#play");
    await frame.waitForFunction(shows, [0.75, colors.blue]);
    return frame;
}

async function play(page) {
    let frame = await start(page);
    const box = await frame.locator("canvas").boundingBox();
    assert(Math.abs(box.width * 3 - box.height * 4) < 2 && Math.abs(box.height - 500) < 1);
    await frame.waitForFunction(shows, [0.25, colors.yellow]);

    await page.keyboard.down("Space");
    await frame.waitForFunction(shows, [0.75, colors.green]);
    await frame.waitForFunction(isLoud);
    await page.keyboard.up("Space");
    await page.mouse.move(box.x + box.width * 0.8, 300);
    await page.mouse.down();
    await frame.waitForFunction(shows, [0.75, colors.red]);
    await page.mouse.up();
    await page.keyboard.press("Alt+Enter");
    await frame.waitForFunction(() => document.fullscreenElement);

    await page.keyboard.down("Escape");
    await frame.getByText("Click to play again").waitFor();
    await page.keyboard.up("Escape");
    frame = await start(page);
    await frame.waitForFunction(shows, [0.25, colors.white]);
    console.log(await frame.title());
}

server.listen(0, "127.0.0.1", async () => {
    const browser = await chromium.launch({
        executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
        args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update",
               "--disable-sync", "--no-first-run"],
    });
    try {
        const page = await browser.newPage({ viewport: { width: 920, height: 520 } });
        page.setDefaultTimeout(120000);
        page.on("pageerror", (error) => assert.fail(error));
        page.on("dialog", () => assert.fail("the title was taken for a script"));
        await page.addInitScript(meterTheSpeakers);
        await play(page);
    } finally {
        await browser.close();
        server.close();
    }
});
