// A form that only carries something to another site.
export default function mount(form) {
  form.submit();
}
