// Plays the pages that `carom view` writes, as a user would. `.ci/view` sets CAROM and CHROMIUM.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "carom-view-"));
const carom = (...words) => execFileSync(resolve(process.env.CAROM), words, { cwd: folder, encoding: "utf8" });
let browser;

before(async () => {
  const args = ["--enable-unsafe-swiftshader", "--disable-quic"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** A ball of 2 kg that falls 5 m, and so lands after 1 s, at 10 m/s. It then rises at 5 m/s. */
const drop = (name) => ({
  gravity: [0, -10, 0],
  tick_rate: 7.5,
  bodies: [
    { name: "floor", type: "static", position: [3, -0.5, 0], shape: { box: { half_extents: [5, 0.5, 3] } } },
    {
      ...{ name, projectile: true, mass: 2, restitution: 0.5, friction: 0 },
      ...{ position: [0, 5.2, 0], velocity: [3, 0, 0], shape: { sphere: { radius: 0.2 } } },
    },
  ],
});

function pageOf(scene, ticks = 12, file = "scene.json") {
  writeFileSync(join(folder, file), JSON.stringify(scene));
  carom("view", file, "--ticks", String(ticks), "-o", "page.html");
}

/** Opens the latest page, and checks at the end that it neither failed nor asked for anything. */
async function visit(hash, look, prepare = () => {}) {
  const page = await browser.newPage({ viewport: { width: 720, height: 520 } });
  const faults = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.addInitScript(() => {
    // The picture is kept after it is shown, so that a test can read it.
    const original = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      if (kind === "webgl2" && window.lacksWebGl) return null;
      return original.call(this, kind, { ...options, preserveDrawingBuffer: true });
    };
  });
  await page.addInitScript(prepare);
  await page.goto(`${pathToFileURL(join(folder, "page.html"))}${hash}`);
  await page.waitForSelector("#clock:not(:empty), #problem:not(:empty)", { state: "attached" });
  await look(page);
  assert.deepEqual(faults, []);
  await page.close();
}

const settle = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

async function read(page, ...ids) {
  await settle(page);
  return Promise.all(ids.map((id) => page.textContent(`#${id}`)));
}

/** The count and the middle of a canvas's pixels: the "cool" ones of the ball, or those of the "level". */
async function find(page, id, kind) {
  await settle(page);
  const measure = ([id, kind]) => {
    const { width, height } = document.getElementById(id);
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(document.getElementById(id), 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    const found = { count: 0, x: 0, y: 0 };
    for (let pixel = 0; pixel < width * height; pixel++) {
      const [red, , blue, alpha] = data.subarray(4 * pixel, 4 * pixel + 4);
      const kinds = { cool: blue > red + 55, level: red > 45 && blue > red && blue < red + 40 };
      if (alpha < 64 || !kinds[kind]) continue;
      found.count++;
      found.x += (pixel % width) + 0.5;
      found.y += Math.floor(pixel / width) + 0.5;
    }
    return { count: found.count, x: found.x / found.count, y: found.y / found.count };
  };
  return page.evaluate(measure, [id, kind]);
}

async function checkTheDrop(page) {
  assert.deepEqual(await read(page, "clock", "kinetic", "total"), ["0.000 s · tick 0", "9.0 J", total(0)]);
  await page.fill("#time", "3");
  assert.deepEqual(await read(page, "clock", "kinetic", "total", "latest"), [
    "0.400 s · tick 3",
    "25.0 J",
    total(0),
    "",
  ]);
  await page.click("#next");
  assert.match((await read(page, "latest"))[0], /^1\.000 s: .* hits .* at 10\.00 m\/s$/);
  await page.fill("#time", "9");
  assert.deepEqual(await read(page, "kinetic", "total"), ["18.0 J", total(75)]);
}

/** Potential energy counts from the lowest frame, which is a fifteenth of a second after the bounce. */
const total = (lost) => `${(109 - lost - 20 * (5 / 15 - 5 / 225)).toFixed(1)} J`;

test("the slider, the energy and the bounce follow mechanics", async () => {
  pageOf(drop("ball"));
  await visit("#t=0", checkTheDrop);
});

test("a recording plays as its scene does", async () => {
  writeFileSync(join(folder, "scene.json"), JSON.stringify(drop("ball")));
  carom("run", "scene.json", "--ticks", "12", "--record", "drop.rec");
  carom("view", "drop.rec", "-o", "page.html");
  await visit("#t=0", checkTheDrop);
});

test("between two ticks, the ball reaches the floor", async () => {
  pageOf(drop("ball"));
  await visit("#t=0", async (page) => {
    const heights = [];
    for (const tick of ["7", "7.5", "8"]) {
      await page.fill("#time", tick);
      heights.push((await find(page, "solids", "cool")).y);
    }
    assert.ok(heights[1] > heights[0] + 5 && heights[1] > heights[2] + 2, String(heights));
  });
});

test("the ball is drawn where it is, and its marker comes with the bounce", async () => {
  pageOf(drop("ball"));
  await visit("#t=0", async (page) => {
    await page.uncheck("#paths");
    await page.uncheck("#names");
    const start = await find(page, "solids", "cool");
    await page.fill("#time", "6");
    const [later, before] = [await find(page, "solids", "cool"), await find(page, "overlay", "cool")];
    assert.ok(start.count > 20 && later.x > start.x + 20 && later.y > start.y + 50);
    await page.fill("#time", "12");
    const marked = await find(page, "overlay", "cool");
    await page.uncheck("#marks");
    assert.ok(marked.count > before.count + 15 && marked.count > (await find(page, "overlay", "cool")).count + 15);
  });
});

test("dragging orbits, the wheel zooms, and the view can be mirrored, made to follow and reset", async () => {
  pageOf(drop("ball"));
  await visit("#t=0", async (page) => {
    const ball = () => find(page, "solids", "cool");
    const home = await ball();
    await page.mouse.move(100, 200);
    await page.mouse.down();
    await page.mouse.move(600, 200);
    await page.mouse.up();
    assert.ok(home.x < 330 && (await ball()).x > 390, "half a turn takes the ball to the other side");
    await page.click("#home");
    assert.deepEqual(await ball(), home);
    await page.selectOption("#follow", { label: "ball" });
    const followed = await ball();
    assert.ok(Math.abs(followed.x - 360) < 2);
    await page.mouse.move(100, 200);
    await page.mouse.wheel(0, -600);
    await settle(page);
    assert.ok((await ball()).count > 4 * followed.count);
    await page.check("#mirror");
    await page.click("#home");
    assert.ok((await ball()).x > 390);
  });
});

test("it plays to the end, and the keys step it", async () => {
  pageOf(drop("ball"), 4);
  await visit("", async (page) => {
    await page.waitForSelector("#clock:has-text('tick 4')");
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await read(page, "clock", "play"), ["0.400 s · tick 3", "Play"]);
  });
});

test("names stay text", async () => {
  const name = `</script><img src=x onerror="throw 1">&amp; {film} é`;
  pageOf(drop(name), 12, "<b>&lt;.json");
  await visit("#t=1.5", async (page) => {
    assert.deepEqual(await read(page, "title", "latest"), ["<b>&lt;.json", `1.000 s: ${name} hits floor at 10.00 m/s`]);
    assert.equal(await page.locator("#follow option").last().textContent(), name);
    assert.equal(await page.locator("img, h1 b").count(), 0);
  });
});

test("every kind of shape is drawn", async () => {
  const points = [0, 1, 2, 3].map((corner) => [0, 1, 2].map((axis) => Number(axis === corner)));
  const shapes = [
    { sphere: { radius: 1 } },
    { box: { half_extents: [1, 1, 1] } },
    { capsule: { radius: 0.5, half_height: 1 } },
    { cylinder: { radius: 1, half_height: 0.5 } },
    { hull: { points } },
    { scaled: { scale: [-2, 1, 1], shape: { mesh: { vertices: points, triangles: [[0, 1, 2]] } } } },
    { height_field: { heights: [0, 1, 0, 0, 0, 1], columns: 3, spacing: [1, 1] } },
    { compound: { children: [-1, 1].map((x) => ({ position: [x, 0, 0], shape: { hull: { points } } })) } },
  ];
  pageOf({ bodies: shapes.map((shape, index) => ({ type: "kinematic", position: [30 * index, 0, 0], shape })) }, 0);
  await visit("", async (page) => {
    for (const id of ["#paths", "#names"]) await page.uncheck(id);
    await page.mouse.move(100, 200);
    await page.mouse.wheel(0, -1800);
    for (const [index, shape] of shapes.entries()) {
      await page.selectOption("#follow", { label: `body ${index}` });
      const { count, x } = await find(page, "solids", "cool");
      assert.ok(count > 300 && Math.abs(x - 360) < 60, `${Object.keys(shape)}: ${count} pixels about ${x}`);
    }
  });
  pageOf({ bodies: [{ type: "static", shape: { plane: {} } }] }, 0);
  await visit("", async (page) => assert.ok((await find(page, "solids", "level")).count > 100_000));
});

test("a roof is cut away at first, and bodies can be seen through it", async () => {
  const scene = drop("ball");
  const slab = scene.bodies[0].shape;
  scene.bodies[0].shape = { compound: { children: [0, 7].map((y) => ({ position: [0, y, 0], shape: slab })) } };
  pageOf(scene);
  await visit("#t=0", async (page) => {
    const isSeen = async () => (await find(page, "solids", "cool")).count > 0;
    await page.uncheck("#through");
    assert.ok(await isSeen());
    await page.fill("#cut", "1");
    assert.ok(!(await isSeen()));
    await page.check("#through");
    assert.ok(await isSeen());
  });
});

test("without WebGL it says so, and the rest works", async () => {
  pageOf(drop("ball"));
  const look = async (page) => {
    assert.match((await read(page, "problem"))[0], /no WebGL 2/);
    await checkTheDrop(page);
  };
  await visit("#t=0", look, () => Object.assign(window, { lacksWebGl: true }));
});

/** The same fall in the plane. `metre` is the length scale, and `up` the sign of Y. */
const flatDrop = (metre = 1, up = 1) => {
  const at = (x, y) => [x * metre, y * metre * up];
  return {
    ...{ dimensions: 2, length_scale: metre, gravity: at(0, -10), tick_rate: 7.5 },
    bodies: [
      {
        name: "floor",
        type: "static",
        position: at(3, -0.5),
        shape: { box: { half_extents: [5 * metre, metre / 2] } },
      },
      {
        ...{ name: "ball", projectile: true, mass: 2, restitution: 0.5, friction: 0 },
        ...{ position: at(0, 5.2), velocity: at(3, 0), shape: { circle: { radius: 0.2 * metre } } },
      },
    ],
  };
};

test("a 2D scene has the same slider, energy and bounce, and needs no WebGL", async () => {
  pageOf(flatDrop());
  const look = async (page) => {
    await checkTheDrop(page);
    assert.deepEqual([await read(page, "problem"), await page.isVisible("#cut")], [[""], false]);
  };
  await visit("#t=0", look, () => Object.assign(window, { lacksWebGl: true }));
});

test("a 2D ball falls down the picture at one scale, also in pixels with Y down, and leaves a marker", async () => {
  for (const scene of [flatDrop(), flatDrop(100, -1)]) {
    pageOf(scene);
    await visit("#t=0", async (page) => {
      for (const id of ["#paths", "#names"]) await page.uncheck(id);
      const start = await find(page, "solids", "cool");
      await page.fill("#time", "7.5");
      const landed = await find(page, "solids", "cool");
      assert.ok(landed.y > start.y + 100 && Math.abs((landed.x - start.x) / (landed.y - start.y) - 3 / 5) < 0.02);
      await page.fill("#time", "12");
      const marker = await find(page, "overlay", "cool");
      assert.ok(Math.abs(marker.x - landed.x) < 2 && marker.y > landed.y, JSON.stringify([marker, landed]));
    });
  }
});

test("in 2D dragging pans, and the wheel zooms about the pointer", async () => {
  pageOf(flatDrop());
  await visit("#t=0.6", async (page) => {
    const ball = () => find(page, "solids", "cool");
    const home = await ball();
    await page.mouse.move(100, 200);
    await page.mouse.down();
    await page.mouse.move(60, 230);
    await page.mouse.up();
    const moved = await ball();
    assert.ok(Math.hypot(moved.x - home.x + 40, moved.y - home.y - 30) < 1);
    await page.mouse.move(moved.x, moved.y);
    await page.mouse.wheel(0, -600);
    await settle(page);
    const near = await ball();
    assert.ok(near.count > 4 * moved.count && Math.hypot(near.x - moved.x, near.y - moved.y) < 4);
    await page.click("#home");
    assert.deepEqual(await ball(), home);
  });
});

test("every kind of 2D shape is drawn, turned as its body is", async () => {
  const points = [-1, 0, 1].map((x) => [x, x === 0 ? 0.3 : 0]);
  const shapes = [
    { circle: { radius: 0.5 } },
    { box: { half_extents: [1, 0.2] } },
    { capsule: { radius: 0.3, half_height: 0.5 } },
    { polygon: { points } },
    { outline: { points: [...points, [0, 0.6]] } },
    { chain: { points } },
    { one_way: { shape: { segment: { a: points[0], b: points[2] } } } },
  ];
  // A quarter turn counter-clockwise takes a child from the right of its body's origin to above it.
  const arm = { compound: { children: [{ position: [1, 0], shape: shapes[0] }] } };
  const bodies = shapes.map((shape, index) => ({ type: "kinematic", position: [30 * index, 0], shape }));
  pageOf({ dimensions: 2, bodies }, 0);
  await visit("", async (page) => {
    await page.mouse.move(100, 200);
    await page.mouse.wheel(0, -1800);
    for (const [index, shape] of shapes.entries()) {
      await page.selectOption("#follow", { label: `body ${index}` });
      const { count, x } = await find(page, "solids", "cool");
      assert.ok(count > 100 && Math.abs(x - 360) < 10, `${Object.keys(shape)}: ${count} pixels about ${x}`);
    }
  });
  const turned = { type: "kinematic", rotation: Math.PI / 2, center_of_mass: [0, 0], shape: arm };
  pageOf({ dimensions: 2, bodies: [turned] }, 0);
  await visit("", async (page) => {
    const { x, y } = await find(page, "solids", "cool");
    assert.ok(Math.abs(x - 360) < 3 && y < 220, `${x}, ${y}`);
  });
  pageOf({ dimensions: 2, bodies: [{ type: "static", shape: { plane: {} } }] }, 0);
  await visit("", async (page) => {
    const { count, y } = await find(page, "solids", "level");
    assert.ok(count > 150_000 && y > 350, `${count} pixels about ${y}`);
  });
});
