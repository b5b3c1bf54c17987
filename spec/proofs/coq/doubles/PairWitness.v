(* An input on which the theorems about doubles say something: it meets their hypotheses, and the
   estimate does not give up. *)
From Coq Require Import Reals ZArith Lra Lia List Bool.
From Flocq Require Import Core.
From Truevec Require Import Near BitRanges Formula Expression.
From Truevec Require Import PairTerms PairRanges PairSteps PairEnclosure.
Import ListNotations.

(* The first two vectors have whole lengths, and no matrix that starts here is singular. *)
Definition sample_number (i : nat) : Z :=
  nth i [2; 6; 3; 4; 1; 8; 5; 9; 7; 0; 3; 1; 9; 2; 0; 5]%Z 1%Z.
Definition sample (i : nat) : R := IZR (sample_number i).

Lemma small_wholes_are_inputs limit (number : nat -> Z) : (4 <= limit)%Z ->
  (forall i, 0 <= number i <= 16)%Z -> binary64_inputs limit (fun i => IZR (number i)).
Proof.
  intros Wide Small i. specialize (Small i). split; [apply whole_is_double; lia |].
  rewrite <- abs_IZR. split.
  - destruct (Z.eq_dec (number i) 0) as [-> |]; [now left | right].
    apply Rle_trans with (pow2 0); [apply bpow_le | apply IZR_le]; lia.
  - apply Rle_trans with (pow2 4); [apply IZR_le; cbn | apply bpow_le]; lia.
Qed.

Lemma sample_is_input limit : (4 <=? limit)%Z = true -> binary64_inputs limit sample.
Proof.
  intros ?. apply small_wholes_are_inputs; [lia |]. intros i.
  do 17 (destruct i as [| i]; [easy |]). easy.
Qed.

Definition in_wholes (op : Z -> Z -> Z) (a b : option Z) : option Z :=
  match a, b with
  | Some a, Some b => if (Z.abs (op a b) <? 2 ^ 53)%Z then Some (op a b) else None
  | _, _ => None
  end.

Definition whole_root (n : Z) : option Z :=
  let root := Z.sqrt n in if (root * root =? n)%Z && (root <? 2 ^ 53)%Z then Some root else None.

(* The value on the sample, if it is a whole number that no step rounds. *)
Fixpoint whole_value (e : expr) : option Z :=
  match e with
  | Input i => Some (sample_number i)
  | Const n 0 => Some n
  | Add a b => in_wholes Z.add (whole_value a) (whole_value b)
  | Sub a b => in_wholes Z.sub (whole_value a) (whole_value b)
  | Times _ a b => in_wholes Z.mul (whole_value a) (whole_value b)
  | Neg a => option_map Z.opp (whole_value a)
  | Abs a => option_map Z.abs (whole_value a)
  | Sqrt a => match whole_value a with Some n => whole_root n | None => None end
  | SelectLess a b x y =>
      match whole_value a, whole_value b with
      | Some a, Some b => if (a <? b)%Z then whole_value x else whole_value y
      | _, _ => None
      end
  | _ => None
  end.

Fixpoint passes_guards (e : expr) : bool :=
  match e with
  | Input _ | Const _ _ => true
  | Add a b | Sub a b | Times _ a b | Div a b => passes_guards a && passes_guards b
  | Neg a | Abs a | Sqrt a | SelectLess a _ _ _ => passes_guards a
  | OnlyIfLess a b x =>
      match whole_value a, whole_value b with
      | Some a, Some b => (a <? b)%Z && passes_guards x
      | _, _ => false
      end
  | UnlessLess _ _ _ => false
  end.

Lemma in_wholes_sound op a b n : in_wholes op a b = Some n ->
  exists i j, a = Some i /\ b = Some j /\ rnd (IZR (op i j)) = IZR n /\ op i j = n.
Proof.
  destruct a as [i |], b as [j |]; try easy. unfold in_wholes.
  destruct (Z.ltb_spec (Z.abs (op i j)) (2 ^ 53)); [| easy]. intros [= <-].
  exists i, j. auto 6 using rnd_double, whole_is_double.
Qed.

Lemma whole_root_sound n root : whole_root n = Some root -> rnd (sqrt (IZR n)) = IZR root.
Proof.
  unfold whole_root. destruct (_ && _) eqn:E; [intros [= <-] | easy].
  apply andb_prop in E as [Square%Z.eqb_eq ?%Z.ltb_lt]. pose proof (Z.sqrt_nonneg n).
  rewrite <- Square at 1. rewrite mult_IZR, sqrt_square by now apply IZR_le.
  apply rnd_double, whole_is_double. lia.
Qed.

Lemma whole_value_sound e : forall n, whole_value e = Some n -> computed sample e = IZR n.
Proof.
  induction e as [| m [] | a A b B | a A b B | r a A b B | | a A | a A | a A | a A b B x X y Y | |];
    try easy; cbn [whole_value computed]; intros n.
  - now intros [= <-].
  - intros [= <-]. apply Rmult_1_r.
  - intros (i & j & ->%A & ->%B & <- & _)%in_wholes_sound. now rewrite plus_IZR.
  - intros (i & j & ->%A & ->%B & <- & _)%in_wholes_sound. now rewrite minus_IZR.
  - intros (i & j & ->%A & ->%B & ? & <-)%in_wholes_sound. rewrite <- mult_IZR. now destruct r.
  - destruct (whole_value a); [| easy]. intros [= <-]. now rewrite opp_IZR, (A _ eq_refl).
  - destruct (whole_value a); [| easy]. intros [= <-]. now rewrite abs_IZR, (A _ eq_refl).
  - destruct (whole_value a); [| easy]. rewrite (A _ eq_refl). apply whole_root_sound.
  - destruct (whole_value a) as [i |], (whole_value b) as [j |]; try easy.
    rewrite (A _ eq_refl), (B _ eq_refl). unfold if_less.
    destruct (Z.ltb_spec i j) as [?%IZR_lt | ?%IZR_le], Rlt_dec; auto; lra.
Qed.

Lemma passes_guards_sound e : passes_guards e = true -> ~ given_up sample e.
Proof.
  induction e; cbn [passes_guards given_up]; rewrite ?andb_true_iff; try easy; try tauto.
  destruct (whole_value e1) eqn:A, (whole_value e2) eqn:B; try easy.
  rewrite (whole_value_sound _ _ A), (whole_value_sound _ _ B).
  intros [?%Z.ltb_lt%IZR_lt ?]%andb_prop [| (_ & _ & ?)]; [tauto | lra].
Qed.

Definition applies (limit : Z) (f : formula) (lower : expr) : Prop :=
  exists input, binary64_inputs limit input /\ regular input f /\ ~ given_up input lower.

Ltac is_positive := first [lra | apply Rplus_lt_le_0_compat; [lra | apply Rle_0_sqr]].

Ltac is_regular :=
  cbv - [Rplus Rminus Rmult Rdiv Ropp Rabs Rlt sqrt IZR Req_EM_T not]; repeat destruct Req_EM_T;
  repeat split;
  first [lra | apply Rabs_no_R0; lra | is_positive | apply Rgt_not_eq, sqrt_lt_R0; is_positive].

Ltac applies_to_sample :=
  exists sample; split; [now apply sample_is_input |];
  split; [is_regular | apply passes_guards_sound; vm_compute; reflexivity].
