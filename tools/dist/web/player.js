// Plays game.zip in the emulator beside it.
"use strict";

const canvas = document.querySelector("canvas");
const cover = document.querySelector("#play");
const { exe, cycles, machine } = document.body.dataset;

// ---- The picture ----

// Nearest-neighbour scaling alone makes uneven pixels, and smooth scaling alone blurs them. So the
// canvas is a whole multiple of the picture, just past its size on the screen, and the browser
// smooths only the step back down.
/** @param {import("emulators").CommandInterface} pc */
function show(pc) {
    const source = document.createElement("canvas");
    let picture;

    const draw = () => {
        const { width, height } = source;
        const across = width * Math.ceil((canvas.clientWidth * devicePixelRatio) / width);
        const down = height * Math.ceil((canvas.clientHeight * devicePixelRatio) / height);
        if (canvas.width !== across || canvas.height !== down)
            Object.assign(canvas, { width: across, height: down });
        const pen = canvas.getContext("2d", { alpha: false });
        pen.imageSmoothingEnabled = false;
        pen.drawImage(source, 0, 0, across, down);
    };
    const resize = (width, height) => {
        Object.assign(source, { width, height });
        picture = new ImageData(width, height);
        picture.data.fill(255);
    };

    resize(pc.width() || 640, pc.height() || 400);
    pc.events().onFrameSize(resize);
    pc.events().onFrame((rgb) => {
        const rgba = picture.data;
        for (let from = 0, to = 0; from < rgb.length; to++) {
            rgba[to++] = rgb[from++];
            rgba[to++] = rgb[from++];
            rgba[to++] = rgb[from++];
        }
        source.getContext("2d").putImageData(picture, 0, 0);
        draw();
    });
    addEventListener("resize", draw);
}

function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
}

// ---- Input ----

// The emulator numbers keys as GLFW does. Each run goes up by one from its first.
/** @type {Map<string, number>} */
const keyNumbers = new Map(
    Object.entries({
        32: "Space",
        39: "Quote",
        44: "Comma Minus Period Slash " + [..."0123456789"].map((n) => "Digit" + n).join(" "),
        59: "Semicolon",
        61: "Equal",
        65: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => "Key" + letter).join(" "),
        91: "BracketLeft Backslash BracketRight",
        96: "Backquote",
        256: "Escape Enter Tab Backspace Insert Delete ArrowRight ArrowLeft ArrowDown ArrowUp",
        266: "PageUp PageDown Home End",
        280: "CapsLock ScrollLock NumLock PrintScreen Pause",
        290: "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12",
        320: [..."0123456789"].map((n) => "Numpad" + n).join(" "),
        330: "NumpadDecimal NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter",
        340: "ShiftLeft ControlLeft AltLeft",
        344: "ShiftRight ControlRight AltRight",
    }).flatMap(([first, codes]) => codes.split(" ").map((code, i) => [code, Number(first) + i])),
);

/** @param {import("emulators").CommandInterface} pc */
function takeKeys(pc) {
    const held = new Set();
    const send = (key, down) => {
        if (down) held.add(key);
        else if (!held.delete(key)) return;
        pc.sendKeyEvent(key, down);
    };
    const take = (event) => {
        const key = keyNumbers.get(event.code);
        const down = event.type === "keydown";
        if (!key) return;
        event.preventDefault();
        if (event.repeat) return;
        if (down && event.altKey && event.code === "Enter") toggleFullScreen();
        else send(key, down);
    };

    addEventListener("keydown", take);
    addEventListener("keyup", take);
    addEventListener("blur", () => held.forEach((key) => send(key, false)));
}

/** @param {import("emulators").CommandInterface} pc */
function takeMouse(pc) {
    const move = (event) => {
        if (document.pointerLockElement) pc.sendMouseRelativeMotion(event.movementX, event.movementY);
        else pc.sendMouseMotion(event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight);
    };
    const click = (event) => {
        if (event.button !== 1) pc.sendMouseButton(event.button ? 1 : 0, event.type === "mousedown");
    };

    canvas.addEventListener("mousemove", move);
    canvas.addEventListener("mousedown", click);
    addEventListener("mouseup", click);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    document.querySelector("#capture").onclick = () => canvas.requestPointerLock();
    document.querySelector("#full").onclick = toggleFullScreen;
}

// ---- Saves: a zip of the files that the game has changed ----

// A site such as itch.io gives each upload a new path, and all of its games one store.
const savesName = `unchain ${document.title} ${exe}`;

/** @returns {Uint8Array[]} */
function loadSaves() {
    try {
        const text = localStorage.getItem(savesName);
        return text ? [Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))] : [];
    } catch {
        return [];
    }
}

/** @param {import("emulators").CommandInterface} pc */
async function storeSaves(pc) {
    const zip = await pc.persist(true);
    try {
        if (zip) localStorage.setItem(savesName, btoa(Array.from(zip, (byte) => String.fromCharCode(byte)).join("")));
    } catch (error) {
        console.warn("The game's saves cannot be kept in this browser:", error);
    }
}

// ---- The whole ----

/** @param {string} text */
function say(text) {
    cover.querySelector("span").textContent = text;
    cover.style.display = "";
}

// The game's end is not the emulator's, whose files must outlast it to be saved.
const ended = "UNCHAIN-GAME-ENDED";
const config = `[dosbox]
machine=${machine}
[render]
aspect=false
[cpu]
cycles=fixed ${cycles}
[mixer]
rate=44100
[autoexec]
@echo off
mount c .
c:
cls
.\\${exe}
echo ${ended}
`;

async function play() {
    const response = await fetch("game.zip");
    if (!response.ok) throw new Error(`game.zip: ${response.status}`);

    const game = new Uint8Array(await response.arrayBuffer());
    const settings = { dosboxConf: config, jsdosConf: { version: emulators.version } };
    emulators.pathPrefix = "./";
    const pc = await emulators.dosboxWorker([game, settings, ...loadSaves()], { audioWorklet: true });

    show(pc);
    takeKeys(pc);
    takeMouse(pc);
    setInterval(storeSaves, 2000, pc);
    pc.events().onStdout(async (text) => {
        if (!text.includes(ended)) return;
        await storeSaves(pc);
        document.exitPointerLock();
        say("Click to play again");
        cover.onclick = () => location.reload();
    });
    cover.style.display = "none";
}

// A browser gives sound, and a frame its keys, only after a click.
cover.onclick = () => {
    cover.onclick = null;
    say("Loading");
    play().catch((error) => say(`It cannot start here (${error.message}). The page needs a web server.`));
};
