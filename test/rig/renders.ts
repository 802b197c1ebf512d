/**
 * A script for a page. While `window.renders` is an array, it gains an element for each component that React runs:
 * the nearest one around that component. It finds them the way React's own tools do.
 */
export const RENDER_WATCH = `{
  const COMPONENTS = [0, 1, 11, 15], PERFORMED_WORK = 1;
  function visit(fiber, isNew, around) {
    isNew ||= !fiber.alternate;
    if (COMPONENTS.includes(fiber.tag) && (isNew || fiber.flags & PERFORMED_WORK)) renders.push(around);
    if (!isNew && fiber.child === fiber.alternate.child) return;
    if (fiber.stateNode instanceof Element) around = fiber.stateNode;
    for (let child = fiber.child; child; child = child.sibling) visit(child, isNew, around);
  }
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_, root) => window.renders && visit(root.current, false, document.body),
  };
}`;
