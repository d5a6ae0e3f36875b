// Each frame of a drag costs more for every block in the lesson, unless the browser may skip it.

/**
 * From the first touch of a hands-on block, mark the blocks that are off the screen. By then each
 * has been laid out, and keeps its height. Skipping clips a block, so one in sight is never marked.
 */
export function skipFarBlocks(lesson) {
  const watcher = new IntersectionObserver(
    (blocks) => {
      for (const { target, isIntersecting, boundingClientRect } of blocks) {
        target.style.setProperty("--far-height", `${boundingClientRect.height}px`);
        target.classList.toggle("is-far", !isIntersecting);
      }
    },
    { rootMargin: "25%" },
  );
  let watched = 0;

  function watch({ target }) {
    if (watched === lesson.childElementCount || !target.closest(".hands-on")) return;
    watched = lesson.childElementCount;
    lesson.classList.toggle("measured-upright", matchMedia("(orientation: portrait)").matches);
    for (const block of lesson.children) watcher.observe(block);
  }

  function forgetHeights() {
    watcher.disconnect();
    watched = 0;
    for (const block of lesson.children) block.classList.remove("is-far");
  }

  for (const touch of ["pointerdown", "input"]) lesson.addEventListener(touch, watch);
  addEventListener("resize", forgetHeights);
}
