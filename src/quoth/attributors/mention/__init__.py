"""BookNLP+ with character embeddings (Michel et al. 2024): link a quotation to a nearby mention.

    references → contexts → encoder → (marks → layer →) network → attributor

It needs torch.
"""
