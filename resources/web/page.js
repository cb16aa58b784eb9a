// Shows a game that Snakelab has worked out. It knows no rules. A place is in cells from the top
// left of the board, and an angle is in quarter turns clockwise from the right.
"use strict";

/**
 * @typedef {[art: string, x: number, y: number, angle: number, main: string, ink: string,
 *            opacity: number, label: string, isOver: number]} Thing
 * @typedef {[x: number, y: number, entered: number]} Step A cell of a snake's trail.
 * @typedef {[tail: number, head: number, fading: number, remark: string]} Pose
 *     The ends are places in the trail. `fading` is 0 while the snake is in.
 * @typedef {{turn: number, poses: Pose[], toggled: number[]}} Frame
 *     `toggled` lists the things that appear or vanish with it.
 * @typedef {{name: string, head: string, tail: string, pattern: string, isSparse: boolean,
 *            trail: Step[]}} Snake
 * @typedef {{title: string, top: number, unit: number, series: (number | null)[][]}} Chart
 * @typedef {{frame: number, colour: string, text: string}} Moment
 * @typedef {{width: number, height: number, margin: number, wraps: boolean, girth: number,
 *            outcome: string, snakes: Snake[], things: Thing[], frames: Frame[], charts: Chart[],
 *            moments: Moment[]}} Game
 */

/** @param {string} id */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Game} */
const game = JSON.parse(element("data").textContent || "");
const lastFrame = game.frames.length - 1;
const slider = /** @type {HTMLInputElement} */ (element("slider"));
const speed = /** @type {HTMLSelectElement} */ (element("speed"));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const svg = "http://www.w3.org/2000/svg";

let shown = -1;
let animation = 0;
/** @type {Map<number, Element>} */
const shownThings = new Map();
/** @type {(() => void)[]} */
const updates = [];

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes Those that begin with "--" name colours.
 */
function add(parent, tag, attributes = {}, text = "") {
    const isDrawn = tag === "svg" || parent instanceof SVGElement;
    const child = isDrawn ? document.createElementNS(svg, tag) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        if (name.startsWith("--")) {
            child.style.setProperty(name, String(value).replace(/^\w+$/, "var(--$&)"));
        } else {
            child.setAttribute(name, String(value));
        }
    }
    child.textContent = text;
    return parent.appendChild(child);
}

/** @param {number} x @param {number} y @param {number} angle */
const placed = (x, y, angle) => `translate(${x} ${y}) rotate(${angle * 90})`;

/**
 * Returns how a trail bends in one of its cells: −1 to the left, 1 to the right, or 0.
 * @param {Step[]} trail @param {number} index
 */
const bendAt = (trail, index) =>
    index + 1 < trail.length ? [0, 1, 0, -1][(trail[index + 1][2] - trail[index][2] + 4) % 4] : 0;

/**
 * Returns the point and the angle `along` of the way through a cell of a trail.
 * @param {Step[]} trail @param {number} index @param {number} along
 */
function pointOf(trail, index, along) {
    const [x, y] = trail[index];
    const bend = bendAt(trail, index);
    // A snake on one cell may leave it backwards, so a straight piece points the way that it is left.
    const entered = trail[bend || along === 0 ? index : index + 1][2];
    const ahead = (bend ? Math.sin((along * Math.PI) / 2) / 2 : along) - 0.5;
    const aside = (bend * (1 - Math.cos((along * Math.PI) / 2))) / 2;
    const [dx, dy] = [[1, 0], [0, 1], [-1, 0], [0, -1]][entered];
    return [x + 0.5 + ahead * dx - aside * dy, y + 0.5 + ahead * dy + aside * dx, entered + bend * along];
}

/**
 * @param {Element} parent @param {number} id @param {Step[]} trail
 * @param {number} tail @param {number} head Either may lie between two places of the trail.
 */
function drawSnake(parent, id, trail, tail, head, fading = 0) {
    const snake = game.snakes[id];
    const colour = (fading ? "faded" : "snake") + id;
    const group = add(parent, "g", {"--main": colour, "--ink": colour + "Ink", "data-snake": id, opacity: fading > 1 ? 0.5 : 1});
    const body = add(group, "path", {class: "body", "stroke-width": 2 * game.girth});
    /** @param {string} art @param {number[]} point */
    const drawEnd = (art, [x, y, angle], flip = 0) =>
        add(group, "use", {href: "#" + art, transform: placed(x, y, angle + flip) + " translate(.5)"});
    let path = "";
    for (let index = Math.floor(tail) + 1; index < head; ++index) {
        const from = pointOf(trail, index, Math.max(0, tail + 1 - index));
        const to = pointOf(trail, index, Math.min(1, head - index));
        const bend = bendAt(trail, index);
        path += `M${from[0]} ${from[1]}${bend ? `A.5 .5 0 0 ${bend > 0 ? 1 : 0} ` : "L"}${to[0]} ${to[1]}`;
        const [x, y, entered] = trail[index];
        // On a very long snake the pattern would be too small to see, and slow to draw.
        if (index > tail + 0.6 && index < head - 0.6 && head - tail < 400 && !(snake.isSparse && (x + y) % 2)) {
            const transform = placed(x + 0.5, y + 0.5, entered) + ` scale(1 ${bend || 1})`;
            add(group, "use", {href: `#${snake.pattern}${bend ? "Bent" : ""}`, transform});
        }
    }
    body.setAttribute("d", path);
    const neck = pointOf(trail, Math.floor(head), head % 1);
    if (head > tail) {
        drawEnd(snake.tail, pointOf(trail, Math.ceil(tail), tail + 1 - Math.ceil(tail)), 2);
    } else {
        add(group, "circle", {r: game.girth, cx: 0.2, fill: "var(--main)", transform: placed(neck[0], neck[1], neck[2]) + " scale(.6 1)"});
    }
    drawEnd(fading ? "out" : snake.head, neck);
}

/** @param {number} progress How far the snakes have glided from the frame before, from 0 to 1. */
function drawSnakes(progress) {
    const before = game.frames[Math.max(0, shown - 1)].poses;
    element("snakes").replaceChildren();
    // Those that are out lie under the others.
    for (const isOut of [true, false]) {
        game.frames[shown].poses.forEach(([tail, head, fading], id) => {
            const lag = head - before[id][1] === 1 && !fading ? 1 - progress : 0;
            if (head >= 0 && fading > 0 === isOut) {
                const glidingTail = tail - lag * (tail - before[id][0]);
                drawSnake(element("snakes"), id, game.snakes[id].trail, glidingTail, head - lag, fading);
            }
        });
    }
}

/** @param {number} frame */
function showThings(frame) {
    /** @type {Set<number>} */
    const changed = new Set();
    for (const passed of game.frames.slice(Math.min(shown, frame) + 1, Math.max(shown, frame) + 1)) {
        passed.toggled.forEach(thing => changed.delete(thing) || changed.add(thing));
    }
    for (const thing of changed) {
        const drawn = shownThings.get(thing);
        if (drawn) {
            drawn.remove();
            shownThings.delete(thing);
            continue;
        }
        const [art, x, y, angle, main, ink, opacity, label, isOver] = game.things[thing];
        const transform = placed(x + 0.5, y + 0.5, angle);
        const group = add(element(isOver ? "over" : "under"), "g", {transform, opacity, "--main": main, "--ink": ink, "data-art": art});
        if (art) {
            add(group, "use", {href: "#" + art});
        }
        if (label) {
            add(group, "text", {class: art ? "label" : "label alone"}, label);
        }
        shownThings.set(thing, group);
    }
}

/** @param {number} wanted */
function show(wanted, progress = 1) {
    const frame = Math.max(0, Math.min(lastFrame, wanted));
    if (frame !== shown) {
        showThings(frame);
        shown = frame;
        slider.value = String(frame);
        element("turn").textContent = `Turn ${game.frames[frame].turn}`;
        slider.setAttribute("aria-valuetext", `Turn ${game.frames[frame].turn}`);
        element("caption").textContent = game.moments.filter(moment => moment.frame === frame).map(moment => moment.text).join("\n");
        updates.forEach(update => update());
    }
    drawSnakes(reducedMotion.matches ? 1 : progress);
}

/**
 * Stops on a frame.
 * @param {number} frame
 */
function seek(frame) {
    cancelAnimationFrame(animation);
    animation = 0;
    element("play").setAttribute("aria-pressed", "false");
    show(frame);
}

/** Puts the turn into the address, so that a link to it can be passed on. */
function noteTurn() {
    history.replaceState(null, "", "#turn=" + game.frames[shown].turn);
}

function playOrPause() {
    if (animation) {
        seek(shown);
        return;
    }
    let place = shown === lastFrame ? 0 : shown;
    let time = performance.now();
    element("play").setAttribute("aria-pressed", "true");
    const advance = () => {
        // A hidden page gets no frames, and should go on from where it was.
        place += (Math.min(performance.now() - time, 100) / 1000) * Number(speed.value);
        time = performance.now();
        animation = requestAnimationFrame(advance);
        if (place >= lastFrame) {
            seek(lastFrame);
        } else {
            show(Math.ceil(place), place + 1 - Math.ceil(place));
        }
    };
    advance();
}

function followAddress() {
    const turn = Number((/turn=(\d+)/.exec(location.hash) || [0, 0])[1]);
    seek(game.frames.filter(frame => frame.turn <= turn).length - 1);
}

function buildBoard() {
    const {width, height, margin} = game;
    element("board").setAttribute("viewBox", `${-margin} -.35 ${width + margin + 0.35} ${height + margin + 0.35}`);
    for (const [id, extra] of Object.entries({cells: 0, frame: 0.5})) {
        element(id).setAttribute("width", String(width + extra));
        element(id).setAttribute("height", String(height + extra));
    }
    element("frame").classList.toggle("wraps", game.wraps);
    element("outcome").textContent = game.outcome;
}

/** The first chart is that of the length. */
function buildScoreboard() {
    game.snakes.forEach((snake, id) => {
        const row = add(element("scores"), "li");
        drawSnake(add(row, "svg", {viewBox: "-.2 -.2 3.4 1.4"}), id, [[0, 0, 0], [1, 0, 0], [2, 0, 0]], 0, 2);
        add(row, "b", {}, snake.name);
        const [length, remark] = [add(row, "span"), add(row, "small")];
        updates.push(() => {
            const [, , fading, words] = game.frames[shown].poses[id];
            const value = game.charts[0].series[id][shown];
            row.classList.toggle("out", fading > 0);
            length.textContent = value === null || fading ? "" : `length ${value}`;
            remark.textContent = words;
        });
    });
}

/** @param {Chart} chart */
function buildChart(chart) {
    const figure = add(element("charts"), "figure");
    add(figure, "figcaption", {}, `${chart.title}, 0 to ${chart.top / chart.unit}`);
    const plot = add(figure, "svg", {viewBox: `0 ${-chart.top} ${lastFrame || 1} ${chart.top}`, preserveAspectRatio: "none", "aria-hidden": "true"});
    chart.series.forEach((values, id) => {
        const points = values.flatMap((value, frame) => (value === null ? [] : [`${frame} ${-value}`]));
        add(plot, "path", {d: points.length ? "M" + points.join(" ") : "", "--main": "snake" + id});
    });
    const playhead = add(plot, "path");
    updates.push(() => playhead.setAttribute("d", `M${shown} 0V${-chart.top}`));
    /** @param {PointerEvent} event */
    const scrub = event => {
        const {left, width} = plot.getBoundingClientRect();
        seek(Math.round(((event.clientX - left) / width) * lastFrame));
    };
    plot.onpointerdown = event => {
        plot.setPointerCapture(event.pointerId);
        scrub(event);
    };
    plot.onpointermove = event => plot.hasPointerCapture(event.pointerId) && scrub(event);
}

/** @param {Moment} moment */
function buildMoment({frame, colour, text}) {
    const button = add(element("moments"), "button", {"--main": colour});
    add(button, "b", {}, `${game.frames[frame].turn}\u2002`);
    button.append(text);
    button.onclick = () => {
        seek(frame);
        element("board").scrollIntoView({block: "nearest"});
    };
    updates.push(() => button.setAttribute("aria-current", String(frame === shown)));
}

function connectControls() {
    /** @type {[button: string, key: string, run: () => void][]} */
    const commands = [
        ["first", "Home", () => seek(0)],
        ["back", "ArrowLeft", () => seek(shown - 1)],
        ["play", " ", playOrPause],
        ["next", "ArrowRight", () => seek(shown + 1)],
        ["last", "End", () => seek(lastFrame)],
    ];
    commands.forEach(([button, , run]) => element(button).addEventListener("click", run));
    addEventListener("keydown", event => {
        const command = commands.find(([, key]) => key === event.key);
        const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
        if (command && !pressesButton && event.target !== speed && !(event.altKey || event.ctrlKey || event.metaKey)) {
            event.preventDefault();
            command[2]();
        }
    });
    // After a click, the space bar should play and not press that button again.
    addEventListener("click", event => event.detail && document.activeElement instanceof HTMLButtonElement && document.activeElement.blur());
    element("board").addEventListener("click", playOrPause);
    slider.max = String(lastFrame);
    slider.addEventListener("input", () => seek(Number(slider.value)));
    // Browsers refuse a page that changes its address too often, so it waits for the end of a move.
    for (const type of ["click", "keyup", "change"]) {
        addEventListener(type, () => animation || noteTurn());
    }
    addEventListener("hashchange", followAddress);
}

buildBoard();
buildScoreboard();
game.charts.forEach(buildChart);
game.moments.forEach(buildMoment);
connectControls();
followAddress();
