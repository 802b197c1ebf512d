export { StreamDoor as default } from "../../watching/stream-door.tsx";
