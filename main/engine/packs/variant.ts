import type { Manifest } from './manifest.ts';

/** The settings by which a model is another system than the shipped kind, each as `name=value`. */
export function variantOf({ architecture, tags, training, adaption }: Manifest): string[] {
  const { layers, lstm, adapters, features, languageModels, output, decoding } = architecture;
  return [
    tags.join('') === '' && 'task=segmentation',
    training.encoder?.fineTuned && 'fineTune=true',
    layers === 0 && 'layers=0',
    adapters !== 'shared' && `adapters=${adapters}`,
    lstm === 0 && 'lstm=0',
    features !== 'all' && `features=${features}`,
    languageModels !== 'none' && `languageModels=${languageModels}`,
    output !== 'crf' && `output=${output}`,
    decoding !== 'boundaries' && `decoding=${decoding}`,
    adaption?.without.length && `without=${adaption.without.join('+')}`,
    adaption?.selectionsOf && `selectionsOf=${adaption.selectionsOf}`,
    adaption && adaption.network !== 'mixed' && `network=${adaption.network}`,
    adaption?.network === 'mixed' && adaption.branch === 'var' && 'branch=var',
  ].flatMap((setting) => setting || []);
}
