<script lang="ts">
  import Toasts from './ui/Toasts.svelte';
</script>

<main><h1>Rummy</h1></main>
<Toasts />
