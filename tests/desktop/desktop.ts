import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
    closeSync,
    copyFileSync,
    existsSync,
    fstatSync,
    mkdirSync,
    mkdtempSync,
    openSync,
    readFileSync,
    readSync,
    rmSync,
    writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { BRAND } from "../../tools/brand.ts";

const { identifier } = JSON.parse(readFileSync("tauri.conf.json", "utf8"));

/** That of the button which starts a run. */
export const START_GREEN = 0x2cc05f;
export const SCREEN = { width: 1400, height: 900 };
/** `nobody` if the tests run as root, and otherwise whoever runs them. */
export const ORDINARY_USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** A desktop of a test's own: display, window manager, session bus, sound server and home folder. */
export class Desktop {
    readonly home = mkdtempSync(join(tmpdir(), "arcade-"));
    readonly data = join(this.home, ".local/share", identifier);
    readonly config = join(this.home, ".config", identifier);
    readonly env = {
        PATH: process.env.PATH,
        HOME: this.home,
        XDG_RUNTIME_DIR: this.home,
        PULSE_SERVER: `unix:${this.home}/pulse.sock`,
        LANG: "C.UTF-8",
        NO_AT_BRIDGE: "1",
        EMOJI_ARCADE_HOST: "127.0.0.1:0",
    };
    /** The ids of the running apps' windows. */
    readonly windows = new Set();
    private readonly children = [];
    private soundServer;
    private screen;

    /** With `ORDINARY_USER`, nothing on it runs as root. */
    constructor(readonly user = {}) {}

    async boot() {
        mkdirSync(this.data, { recursive: true });
        // Copies, because another user may be unable to read the checkout or the tools.
        copyFileSync("tests/desktop/bus.conf", join(this.home, "bus.conf"));
        if (process.env.TAURI_DRIVER) copyFileSync(process.env.TAURI_DRIVER, join(this.home, "tauri-driver"));
        writeFileSync(join(this.home, ".asoundrc"), "pcm.!default { type pulse }\nctl.!default { type pulse }\n");
        this.handOver(this.home);
        const firstLine = async (child) => String((await once(child.stdout, "data"))[0]).trim();
        // Without -noreset, the display restarts when the first poll below disconnects, and drops a connecting openbox.
        const screen = ["-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`, "-fbdir", this.home];
        const display = this.spawn("Xvfb", ["-displayfd", "1", ...screen, "-nolisten", "tcp", "-noreset"]);
        this.env.DISPLAY = `:${await firstLine(display)}`;
        const bus = this.spawn("dbus-daemon", ["--config-file=bus.conf", "--nofork", "--print-address"]);
        this.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus);
        this.spawn("openbox");
        await expect(() => this.run("xdotool", "get_num_desktops")).toPass();
    }

    /** Makes files that the test has written the user's own. */
    handOver(path) {
        if (this.user.uid) execFileSync("chown", ["--recursive", `${this.user.uid}:${this.user.gid}`, path]);
    }

    /** Makes a key and a certificate for 127.0.0.1, which the app will trust, and returns both. */
    trustNewCertificate() {
        const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(this.home, name));
        this.run(
            "openssl",
            ..."req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test".split(" "),
            ...["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:false"],
            ...["-keyout", key, "-out", cert],
        );
        this.env.SSL_CERT_FILE = cert;
        return [readFileSync(key), readFileSync(cert)];
    }

    shownWindows(title = `^${BRAND.name.en}$`) {
        try {
            return this.run("xdotool", "search", "--onlyvisible", "--name", title).split("\n");
        } catch {
            return [];
        }
    }

    /** As its close button would. The window manager sometimes misses an Alt+F4 that is the first key of its life. */
    close(window) {
        this.run("wmctrl", "-ic", window);
    }

    /** The colour now on the display at this point, as 0xRRGGBB. */
    pixel(x, y) {
        // An XWD file, which ends with the pixels.
        this.screen ??= openSync(join(this.home, "Xvfb_screen0"));
        const fromEnd = 4 * ((SCREEN.height - y) * SCREEN.width - x);
        const bytes = Buffer.alloc(4);
        readSync(this.screen, bytes, 0, 4, fstatSync(this.screen).size - fromEnd);
        return bytes.readUIntLE(0, 3);
    }

    /** Whether a patch of the display, wherever it is, has exactly this colour. */
    shows(colour) {
        const samples = (length) => Array.from({ length: length / 10 }, (_, index) => 10 * index);
        const found = samples(SCREEN.height).flatMap((y) =>
            samples(SCREEN.width).filter((x) => this.pixel(x, y) === colour),
        );
        return found.length >= 10;
    }

    /** Each child leads a process group, so that stopping it stops what it started. */
    spawn(program, args = [], stdout = "pipe") {
        const child = spawn(program, args, {
            ...this.user,
            cwd: this.home,
            env: this.env,
            detached: true,
            stdio: ["ignore", stdout, process.env.VERBOSE ? "inherit" : "ignore"],
        });
        this.children.push(child);
        return child;
    }

    run(program, ...args) {
        const options = { ...this.user, cwd: this.home, env: this.env, encoding: "utf8", stdio: "pipe" };
        return execFileSync(program, args.map(String), options).trim();
    }

    async stop(child) {
        const isRunning = child.exitCode === null && child.signalCode === null;
        try {
            process.kill(-child.pid, "SIGKILL");
        } catch {
            return; // The whole group has gone already.
        }
        if (isRunning) await once(child, "exit");
        this.children.splice(this.children.indexOf(child), 1);
    }

    async startSound() {
        const socket = join(this.home, "pulse.sock");
        rmSync(socket, { force: true });
        this.soundServer = this.spawn("pulseaudio", [
            ...["-n", "--exit-idle-time=-1", "--use-pid-file=no"],
            `--load=module-native-protocol-unix socket=${socket} auth-anonymous=1`,
            "--load=module-null-sink sink_name=speaker rate=48000 norewinds=1",
        ]);
        await expect.poll(() => existsSync(socket)).toBe(true);
    }

    stopSound() {
        return this.stop(this.soundServer);
    }

    /** Starts recording the speaker. The function returned gives all that it has played since, at 48 kHz. */
    record() {
        const format = ["--format=float32le", "--rate=48000", "--channels=1", "--latency-msec=10"];
        const chunks = [];
        this.spawn("parec", ["--device=speaker.monitor", ...format]).stdout.on("data", (chunk) => chunks.push(chunk));
        return () => {
            const bytes = new Uint8Array(Buffer.concat(chunks));
            return new Float32Array(bytes.buffer, 0, bytes.length >> 2);
        };
    }

    async shutDown() {
        for (const child of [...this.children].reverse()) await this.stop(child);
        if (this.screen) closeSync(this.screen);
        rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
    }
}

/** The greatest amplitude that a tone of this pitch reaches in any `span` samples of a recording: 50 ms, if not given. */
export function loudest(samples, hz, span = 2400) {
    let best = 0;
    for (let start = 0; start + span <= samples.length; start += span / 4) {
        let [real, imaginary] = [0, 0];
        for (let index = 0; index < span; index++) {
            real += samples[start + index] * Math.cos((2 * Math.PI * hz * index) / 48000);
            imaginary += samples[start + index] * Math.sin((2 * Math.PI * hz * index) / 48000);
        }
        best = Math.max(best, (2 * Math.hypot(real, imaginary)) / span);
    }
    return best;
}
