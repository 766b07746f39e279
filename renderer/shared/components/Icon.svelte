<script lang="ts" module>
  const PATHS = {
    library: 'M4 4h4v16H4zM8 7h4v13H8zM14 7.5l3.5-1 3.5 12.5-3.5 1z',
    adaption: 'M3 19h6v-6h6V7h6',
    reader: 'M12 7c-2-1.7-5-2-9-2v13c4 0 7 .3 9 2 2-1.7 5-2 9-2V5c-4 0-7 .3-9 2zv13',
    domains: 'M3 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M9 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0',
    people:
      'M5.5 8.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M3 20a6 5.5 0 0 1 12 0M15.5 5.3a3.5 3.5 0 0 1 0 6.4M17.5 15a6 5.5 0 0 1 3.5 5',
    words: 'M4 5.5h16M4 10h11M4 14.5h7M4 19h3.5',
    style: 'M4 20v-6h6v6M7 14V8h12v12M13 8V4',
    batch: 'M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5',
    check: 'M4 6.5l1.5 1.5 3-3M12 6.5h8M4 13l1.5 1.5 3-3M12 13h8M5 19h2.5M12 19h8',
    evaluate: 'M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0M8.5 12.5l2.5 2.5 4.5-5.5',
    device: 'M6.5 6.5h11v11h-11zM10 3v3.5M14 3v3.5M10 17.5V21M14 17.5V21M3 10h3.5M3 14h3.5M17.5 10H21M17.5 14H21',
    add: 'M12 5v14M5 12h14',
    close: 'M6 6l12 12M18 6L6 18',
    more: 'M4.2 12a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0m7 0a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0m7 0a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0',
    save: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14',
    drop: 'M7 3h7l5 5v13H7zM14 3v5h5M10 14.5h6M13 11.5v6',
    pause: 'M9 6v12M15 6v12',
    play: 'M8 5.5v13l10-6.5z',
    previous: 'M14.5 6l-6 6 6 6',
    next: 'M9.5 6l6 6-6 6',
    undo: 'M9 5L4.5 9.5 9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3',
    redo: 'M15 5l4.5 4.5L15 14M19.5 9.5H10a5 5 0 0 0 0 10h3',
    warning: 'M12 4l9 16H3zM12 10.5v4M12 17v.2',
    contents: 'M4 7h16M4 12h16M4 17h10',
    remove: 'M5 7h14M10 7V4.5h4V7M7 7l.8 13h8.4L17 7',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name, size = 18 }: { name: IconName; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
