function reversed(head) {
  let copy = null;
  for (let node = head; node; node = node.next) copy = new ListNode(node.val, copy);
  return copy;
}
