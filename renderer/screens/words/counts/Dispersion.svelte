<script lang="ts">
  import DispersionPlot from './DispersionPlot.svelte';
  import WordList from './WordList.svelte';
</script>

<WordList><DispersionPlot /></WordList>
