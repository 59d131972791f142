// The page's side of `../wire.rs`, and the globals of the loaders that come with our crates.

type Empty = Record<string, never>;
type Box = [x: number, y: number, width: number, height: number];
type Bytes = Uint8Array<ArrayBuffer>;
type Imports = Record<string, (...values: number[]) => unknown>;

interface Notices {
  Pointer: { id: number; touch: boolean; phase: string; x: number; y: number };
  PointerGone: Empty;
  Wheel: { x: number; y: number; down: number };
  Key: { parcel: number; held: boolean };
  Activate: { id: number };
  Focus: { id: number };
  Edit: { id: number; parcel: number };
  Back: Empty;
  Presence: { present: boolean };
  Incoming: { source: "file" | "paste" | "address"; parcel: number };
  Thought: { id: number; report: "alive" | "interim" | "done" | "died"; parcel?: number };
  Copied: { taken: boolean };
  Persistence: { granted: boolean };
  Message: { text: string };
  StorageChanged: Empty;
}

interface Command {
  Think?: { thinker: number; id: number; parcel: number };
  StopThinking?: { thinker: number };
  Play?: { parcel: number; rate: number };
  Buzz?: { milliseconds: number };
  Copy?: { text: string };
  Share?: { text: string };
  Paste?: Empty;
  PickFile?: Empty;
  SaveFile?: { name: string; parcel: number };
}

interface Widget {
  id: number;
  role:
    | "heading"
    | "text"
    | "image"
    | "button"
    | "switch"
    | "slider"
    | "field"
    | "textarea"
    | "surface"
    | "cell";
  label: string;
  rect: Box;
  clip?: Box;
  enabled: boolean;
  on?: boolean;
  range?: [least: number, value: number, greatest: number];
  text?: string;
  most?: number;
}

interface Presentation {
  commands: Command[];
  splice?: { follows?: number; old: number[]; new: number[] };
  changed: Widget[];
  zoom: number;
  focus?: number;
  announcements: string[];
  clickable: boolean;
  depth: number;
  bookmark: string;
  language: string;
  palette: Record<"table" | "well" | "ink" | "muted", string>;
  wake_at?: number;
}

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  sixfold_work(job: number): number;
}

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Bytes;
}

// From miniquad's gl.js.
declare const canvas: HTMLCanvasElement;
declare const plugins: unknown[];
declare const importObject: { env: Imports };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: GameExports;
declare function register_plugins(plugins: unknown[]): void;

// From sapp_jsutils.js.
declare function js_object(value: unknown): number;
declare function get_js_object(id: number): string;
