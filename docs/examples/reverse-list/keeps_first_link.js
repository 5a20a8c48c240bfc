function reversed(head) {
  let done = head;
  for (let node = head?.next; node; ) [node.next, done, node] = [done, node, node.next];
  return done;
}
