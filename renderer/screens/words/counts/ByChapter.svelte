<script lang="ts">
  import ChapterTable from './ChapterTable.svelte';
  import WordList from './WordList.svelte';
</script>

<WordList><ChapterTable /></WordList>
