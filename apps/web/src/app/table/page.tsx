export { Door as default } from "../../join/door.tsx";
