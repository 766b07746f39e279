<script lang="ts">
  import { Dialog } from '../../../shared/index.ts';
  import CorrectionForm from './CorrectionForm.svelte';
  import { CorrectionEditor, type Target } from './editor.svelte.ts';
  import { t } from './messages.ts';

  let { bookId, target, onclose }: { bookId: number; target: Target; onclose: () => void } = $props();
  const editor = new CorrectionEditor(
    () => bookId,
    () => target,
  );
</script>

<Dialog wide title={t.correct} submit={{ ...editor.submit, run: () => editor.apply() }} {onclose}>
  <CorrectionForm {editor} />
</Dialog>
