// Functions that run inside the page, and watch the traffic between it and its engine without changing either.

/** Gives the page `probe`: the latest view, the emoji in the air, a count of engine calls, and `onView` to set. */
export function installProbe() {
    const probe = { calls: 0, view: undefined, flights: new Map(), onView: undefined, engine: undefined };
    window.probe = probe;
    const see = (reply) => {
        if (reply?.view?.now === undefined) return reply;
        // A short reply has only what moves.
        const view = reply.view.screen ? reply.view : { ...probe.view, ...reply.view };
        probe.calls++;
        probe.view = view;
        for (const flight of view.scene?.sky?.launched ?? []) probe.flights.set(flight.id, flight);
        if (probe.flights.size > 300) {
            for (const id of probe.flights.keys()) if (id < view.scene?.sky?.flying[0]) probe.flights.delete(id);
        }
        probe.onView?.(view);
        return reply;
    };
    // The web shell parses each reply, and the native one receives it as a response.
    const [{ parse }, { json }, { register }] = [JSON, Response.prototype, FinalizationRegistry.prototype];
    JSON.parse = (text) => see(parse(text));
    Response.prototype.json = function () {
        return json.call(this).then(see);
    };
    // wasm-bindgen registers each object that it makes.
    FinalizationRegistry.prototype.register = function (target, ...rest) {
        if (target.shelve) probe.engine = target;
        return register.call(this, target, ...rest);
    };

    /** The most valuable good emoji that is clear of bad ones, or the one named, in the field's units. */
    probe.aim = (now, wanted) => {
        const [{ sky }, then] = [probe.view.scene, probe.view.now];
        const travel = sky.travel + (now - then) * sky.tempo;
        const all = sky.flying.map((id) => {
            const { path, born, duration, ...flight } = probe.flights.get(id);
            const progress = (travel - born) / duration;
            const legs = progress * (path.length - 1);
            const leg = Math.max(0, Math.min(Math.floor(legs), path.length - 2));
            const along = (axis) => path[leg][axis] + (path[leg + 1][axis] - path[leg][axis]) * (legs - leg);
            return { ...flight, progress, x: along("x"), y: along("y") };
        });
        const isClear = (one) =>
            all.every(
                (other) =>
                    other.kind === "good" ||
                    other === one ||
                    Math.hypot(other.x - one.x, other.y - one.y) > other.radius * 1.3,
            );
        const inReach = all.filter((one) => one.progress > 0.04 && one.progress < 0.9 && isClear(one));
        const chosen = inReach.filter((one) => (wanted ? one.emoji === wanted : one.kind === "good"));
        return chosen.sort((a, b) => b.layer - a.layer)[0];
    };
}

/** Plays whichever game is showing with made-up events, and starts it again whenever it ends. */
export function autopilot() {
    const key = (code, type = "keydown") => dispatchEvent(new KeyboardEvent(type, { code }));
    let [lastPress, held] = [0, "KeyD"];
    setInterval(() => {
        const [{ screen, scene, content }, now] = [probe.view, performance.now()];
        const press = (gap) => {
            if (now - lastPress > gap) lastPress = now;
            return lastPress === now;
        };
        if (screen !== "playing") {
            if ((screen !== "over" || content.result.isArmed) && press(500)) {
                key("Enter");
                key("Enter", "keyup");
            }
        } else if (scene.sky) {
            const target = press(400) && probe.aim(now);
            if (!target) return;
            const { left, top, width } = document.querySelector("#field").getBoundingClientRect();
            const [clientX, clientY] = [
                left + (target.x * width) / scene.sky.field.width,
                top + (target.y * width) / scene.sky.field.width,
            ];
            document.querySelector("#catch").dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY }));
        } else if (scene.flight) {
            const next = scene.pipes.find((pipe) => pipe.x + pipe.width > scene.flight.bird.x - 0.04);
            if (scene.flight.bird.y > (next?.gapBottom ?? 0.55) - 0.065 && press(130)) key("Space");
        } else if (press(900)) {
            key(held, "keyup");
            held = `Key${"WASD"[Math.floor(Math.random() * 4)]}`;
            for (const code of [held, "Space", ...(Math.random() < 0.1 ? ["KeyQ"] : [])]) key(code);
        }
    }, 25);
}
