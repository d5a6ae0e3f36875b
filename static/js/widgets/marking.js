// Marking without leaving the points box. A letter can be no part of a number, so it picks a comment.
const MOVES = { ArrowUp: "prev", ArrowDown: "next" };

export default function mount(page) {
  const form = page.querySelector("form");
  const { points, comment } = form.elements;
  const reusable = [...page.querySelectorAll(".reusable")];
  const unchanged = () => [points, comment].every((field) => field.value === field.defaultValue);

  for (const button of reusable) {
    button.addEventListener("click", () => {
      comment.value = button.dataset.text;
      points.value = button.dataset.points;
      points.focus();
      points.select();
    });
  }

  points.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const picked = reusable.find((button) => button.querySelector("kbd").textContent === key);
    const link = unchanged() && page.querySelector(`[rel="${MOVES[event.key]}"]`);
    if (!picked && !link) return;
    event.preventDefault();
    (picked ?? link).click();
  });

  comment.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.querySelector(".button-primary").click();
  });

  if (unchanged() && document.activeElement === points) points.select();
}
