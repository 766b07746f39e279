export const [CONFIG_FILE, VOCABULARY_FILE, WEIGHTS_FILE] = ['config.json', 'vocab.txt', 'model.safetensors'];
