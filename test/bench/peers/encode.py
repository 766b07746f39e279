"""Runs a BERT's encoder alone over each line of standard input, with PyTorch, and prints the seconds spent in it.

    FOLDER/python/transformers test/bench/peers/encode.py BERT_FOLDER < sentences.txt

Lines are batched by length, so that little is padded. PyTorch takes every core.
"""

import sys
import time

import torch
from transformers import BertModel, BertTokenizerFast

BATCH = 32

tokenizer = BertTokenizerFast.from_pretrained(sys.argv[1], do_lower_case=False)
model = BertModel.from_pretrained(sys.argv[1], add_pooling_layer=False).eval()
sys.stdin.reconfigure(encoding="utf-8")
lines = sorted(sys.stdin.read().split(), key=len)

started = time.perf_counter()
with torch.inference_mode():
    for first in range(0, len(lines), BATCH):
        model(**tokenizer(lines[first : first + BATCH], padding=True, truncation=True, max_length=512, return_tensors="pt"))
print(time.perf_counter() - started)
