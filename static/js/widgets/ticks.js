// One box that ticks, and follows, the others in its group. A bar, if any, acts on those ticked.
export default function mount(group) {
  const all = group.querySelector("[data-all]");
  const boxes = [...group.querySelectorAll("input[type=checkbox][name]")];
  const bar = group.querySelector("[data-bar]");

  function show() {
    const ticked = boxes.filter((box) => box.checked).length;
    all.checked = ticked === boxes.length;
    all.indeterminate = ticked > 0 && !all.checked;
    if (!bar) return;
    bar.hidden = ticked === 0;
    bar.querySelector("[data-count]").textContent = `${ticked} ticked`;
  }

  group.addEventListener("change", ({ target }) => {
    if (target === all) for (const box of boxes) box.checked = all.checked;
    show();
  });
  // It may have been ticked before this module arrived.
  if (all.checked) for (const box of boxes) box.checked = true;
  show();
}
