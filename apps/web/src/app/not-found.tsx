import { DeadEnd } from "../join/dead-end.tsx";

export default function NotFound() {
  return <DeadEnd title="Nothing is here" reason="This address leads to no page." />;
}
