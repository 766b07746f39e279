/** A pretrained BERT that a model builds on, or that the workspace still keeps. */
export interface EncoderSummary {
  /** Made from its checksums. */
  key: string;
  /** Its name on Hugging Face. Without one, it can only be read from a folder. */
  id?: string;
  bytes: number;
  present: boolean;
  /** The models that need it. */
  models: string[];
}

export const encoderName = ({ id, key }: EncoderSummary): string => id ?? `bert-${key.slice(0, 8)}`;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`;
