(* src/stages/specials.inl, as the steps that it takes for a form, and the check under which each
   zero, infinity or NaN that it finds is the contract's value. *)
From Coq Require Import Reals ZArith Bool List Lia.
From Flocq Require Import Core.
From Truevec Require Import Near Formula Expression Range Significant.
From Truevec Require Import Contract Form Values Machine Claims SpecialSteps SpecialDoubts.

(* `passes` gathers the checks up to this step. *)
Record step := Step { about : known; plain : expr; magnitude : expr; passes : bool }.

Definition only_if (check : bool) (a : step) : step :=
  Step (about a) (plain a) (magnitude a) (check && passes a).

Definition with_own_size (K : known) (e : expr) (check : bool) : step := Step K e (Abs e) check.

Definition sized (a : step) : step :=
  if relative (about a)
  then Step (about a) (plain a) (if never_negative (about a) then plain a else Abs (plain a))
         (passes a)
  else a.

Definition negated (a : step) : step :=
  Step (with_sign (about a) false) (Neg (plain a)) (magnitude a) (passes a).

Definition absolute (a : step) : step :=
  Step (with_sign (about a) true) (Abs (plain a)) (magnitude a) (passes a).

Definition sum (subtracts : bool) (a b : step) : step :=
  let K := of_sum (about a) (about (if subtracts then negated b else b)) in
  sized (Step (after_rounding K) ((if subtracts then Sub else Add) (plain a) (plain b))
           (Add (magnitude a) (magnitude b)) (is_moderate (range K) && (passes a && passes b))).

Definition product (is_rounded is_square : bool) (a b : step) : step :=
  let K := of_product (about a) (about b) is_square in
  Step (if is_rounded then after_rounding K else K) (Times is_rounded (plain a) (plain b))
    (Times is_rounded (magnitude a) (magnitude b))
    (is_moderate (range K) && (has_sign (about a) && has_sign (about b)) && (passes a && passes b)).

Definition inverse (a : step) : step :=
  let K := of_inverse (about a) in
  sized (with_own_size K (Div (Const 1 0) (plain a))
           (relative (about a) && is_moderate (range K) && passes a)).

Definition root (a : step) : step :=
  let K := of_root (about a) in
  sized (with_own_size K (Sqrt (plain a))
           (relative (about a) && never_negative (about a) && is_moderate (range K) && passes a)).

Definition or_one (a : step) : step :=
  let K := about a in
  sized (with_own_size (of_one_if_zero K)
           (SelectLess (plain a) (Const 1 (-1022)) (Const 1 0) (plain a))
           (relative K && never_negative K && is_moderate (range K) && passes a)).

Definition input_range (F : form) : Z * Z :=
  match limit_of F with
  | Some L => (1 - precision (format_of F) - L, L)%Z
  | None => (least_exponent (format_of F), top_exponent (format_of F))
  end.

Definition argument (F : form) (i : nat) : step :=
  with_own_size (Known 0 true true false (Some (precision (format_of F))) (input_range F))
    (Input i) true.

Definition constant (n : Z) : step :=
  with_own_size
    (Known 0 true true (0 <=? n)%Z (Some (significant (Const n 0))) (0, Z.log2_up (Z.abs n) + 0)%Z)
    (Const n 0) true.

Definition are_one_step (f g : formula) : bool := if formula_eq_dec f g then true else false.

Definition as_difference (f : formula) : formula :=
  match f with Slack a b => Difference a b | _ => f end.

(* Straight-line code takes a product that is a sum's second term as a part of that sum. *)
Inductive walk_kind := InLoop | Unfused | Fused.

Section Steps.
Variables (F : form) (kind : walk_kind).
(* The steps that are tested, each with the exponent of its share. *)
Variable doubtful : list (formula * Z).

Definition is_tested (f : formula) (is_enough : Z -> bool) : bool :=
  existsb (fun '(g, k) => if are_one_step f g then is_enough k else false) doubtful.

Definition signed_step (f : formula) (a : step) : step :=
  if has_sign (about a) then a
  else Step (with_true_sign (about a)) (plain a) (magnitude a)
         (is_tested f (shows_sign (about a)) && passes a).

Definition conditioned_step (f : formula) (a : step) : step :=
  if relative (about a) then a
  else with_own_size (well_conditioned (about a)) (plain a)
         (has_sign (about a) && is_tested f (shows_conditioning (about a)) && passes a).

(* A slack is only taken as an output, and angles have a proof of their own. *)
Fixpoint walk (is_second_term : bool) (f : formula) : step :=
  let operand g := signed_step g (walk false g) in
  let guarded g := conditioned_step g (operand g) in
  match f with
  | Argument i => argument F i
  | Whole n => constant n
  | Sum a b => sum false (walk false a) (walk true b)
  | Difference a b => sum true (walk false a) (walk true b)
  | Negative a => negated (operand a)
  | Size a => absolute (operand a)
  | Product a b =>
      let times is_rounded := product is_rounded (are_one_step a b) (operand a) (operand b) in
      match is_second_term, kind with
      | true, Unfused => times true
      | true, Fused => times false
      | _, _ => sized (times true)
      end
  | Quotient a b => sized (product true false (operand a) (inverse (guarded b)))
  | Root a => root (guarded a)
  | OneIfZero a => or_one (guarded a)
  | Slack _ _ | AngleOf _ _ => only_if false (constant 0)
  end.

Definition output (f : formula) : expr * bool :=
  let last := signed_step (as_difference f) (walk false (as_difference f)) in
  match f with
  | Slack a b =>
      let (x, y) := (walk false a, walk false b) in
      (SelectLess (Const 0 0) (Abs (plain last)) (plain last)
         (OnlyIfLess (Const (-1) 0) (Add (Abs (plain x)) (Abs (plain y))) (Const 0 0)),
       passes x && passes y && passes last)
  | _ => (plain last, passes last)
  end.

Definition unless_in_doubt (start : expr) : expr :=
  fold_right (fun '(f, k) rest => let a := walk false f in
                SelectLess (Abs (plain a)) (Mul (magnitude a) (Const 1 k)) (Const 1 0) rest)
    start doubtful.

(* A single output gathers the doubts itself. *)
Definition finish : expr -> expr :=
  if length (output_steps F) =? 1 then unless_in_doubt
  else let doubt := unless_in_doubt (Const 0 0) in SelectLess (Const 0 0) doubt doubt.

Definition is_trace (trace : list expr) : bool :=
  let finished := finish in
  Nat.eqb (length trace) (length (outputs F)) &&
  forallb (fun '(e, f) => let (result, passed) := output f in
                          if passed then same e (finished result) else false)
    (combine trace (outputs F)).

Variable input : nat -> value.
Hypothesis inputs : are_inputs F input.
Hypothesis moderate : are_moderate F (finite_or_zero input).

Definition is_right (a : step) (X : value) : Prop :=
  passes a = true -> stands_for (about a) (run input (plain a)) (run input (magnitude a)) X.

Lemma sized_right a X : is_right a X -> is_right (sized a) X.
Proof.
  unfold sized. destruct (relative (about a)) eqn:R; [| easy].
  intros H P%H%(relative_size _ _ _ _ R). cbn. now destruct (never_negative _).
Qed.

Lemma sum_right subtracts a b X Y : is_right a X -> is_right b Y ->
  is_right (sum subtracts a b) (v_add X (if subtracts then v_neg Y else Y)).
Proof.
  intros A B. apply sized_right. intros [M [Pa%A Pb%B]%andb_prop]%andb_prop.
  destruct subtracts; apply (round_stands_for _ _ _ _ M), add_stands_for; auto.
  now apply neg_stands_for.
Qed.

Lemma product_right is_rounded is_square a b X Y : (is_square = true -> a = b) ->
  is_right a X -> is_right b Y -> is_right (product is_rounded is_square a b) (v_mul X Y).
Proof.
  intros Q A B [[M [Sa Sb]%andb_prop]%andb_prop [Pa%A Pb%B]%andb_prop]%andb_prop.
  destruct is_rounded; [apply (round_stands_for _ _ _ _ M) |]; apply mul_stands_for; auto;
    now intros ->%Q.
Qed.

Lemma inverse_right a X : is_right a X -> is_right (inverse a) (v_div (whole 1) X).
Proof.
  intros A. apply sized_right. intros [[R M]%andb_prop P%A]%andb_prop.
  cbn [with_own_size about plain magnitude run_in]. rewrite const_is_whole.
  exact (inverse_stands_for _ _ _ _ R M P).
Qed.

Lemma root_right a X : is_right a X -> is_right (root a) (v_sqrt X).
Proof.
  intros A. apply sized_right. intros [[[R G]%andb_prop M]%andb_prop P%A]%andb_prop.
  exact (root_stands_for _ _ _ _ R G M P).
Qed.

Lemma or_one_right a X : is_right a X -> is_right (or_one a) (v_one_if_zero X).
Proof.
  intros A. apply sized_right. intros [[[R G]%andb_prop M]%andb_prop P%A]%andb_prop.
  cbn [with_own_size about plain magnitude run_in]. rewrite const_is_whole.
  exact (one_if_zero_stands_for _ _ _ _ R G M P).
Qed.

Lemma argument_right i : is_right (argument F i) (input i).
Proof.
  intros _. specialize (inputs i). specialize (moderate i). unfold finite_or_zero in moderate.
  cbn [argument with_own_size about plain magnitude run_in].
  destruct (input i) as [| | x s]; try now constructor. destruct inputs as (_ & G & B).
  apply own_size; [split | apply near_refl | easy].
  - cbn [range]. unfold input_range. destruct (limit_of F) as [L |]; split; cbn [fst snd].
    + eapply multiple_le, (format_multiple _ _ (- L) _ G). lia.
      unfold zero_or_above. cbn in moderate. tauto.
    + destruct moderate as [-> | [_ U]]; [apply (fits_0 (L, L)) | exact U].
    + now apply multiple_format, (generic_format_FIX_FLT _ _ (precision (format_of F))).
    + now apply Rlt_le.
  - intros b [= <-]. revert G. apply format_short. now destruct (format_of F).
Qed.

Lemma constant_right n : is_right (constant n) (whole n).
Proof.
  intros _. cbn [constant with_own_size about plain magnitude run_in]. rewrite const_is_whole.
  apply own_size; [rewrite <- (Rmult_1_r (IZR n)); split | apply near_refl |].
  - exact (@constant_fits 0%Z n 0).
  - intros b [= <-]. exact (constant_short n 0).
  - intros P%Z.leb_le. split. now apply Z.ltb_ge. now apply IZR_le.
Qed.

Definition doubts (test : formula * Z) : bool :=
  let a := walk false (fst test) in
  is_in_doubt (run input (plain a)) (run input (magnitude a)) (snd test).

Lemma run_unless_in_doubt start :
  run input (unless_in_doubt start) = if existsb doubts doubtful then whole 1 else run input start.
Proof.
  unfold unless_in_doubt. generalize doubtful. intros tests.
  induction tests as [| [f k] tests IH]. easy. cbn [fold_right existsb].
  change (run input (SelectLess _ _ ?x ?y))
    with (if doubts (f, k) then run input x else run input y).
  destruct (doubts (f, k)). apply const_is_whole. exact IH.
Qed.

Lemma run_finish e :
  run input (finish e) = if existsb doubts doubtful then whole 1 else run input e.
Proof.
  unfold finish. destruct (_ =? _). apply run_unless_in_doubt.
  cbn [run_in]. rewrite run_unless_in_doubt. unfold v_select_less.
  destruct (existsb _ _); cbn; rewrite Rmult_0_l.
  - now rewrite Rlt_bool_true by apply Rlt_0_1.
  - now rewrite Rlt_bool_false by apply Rle_refl.
Qed.

Section WithoutDoubt.
Hypothesis no_doubt : existsb doubts doubtful = false.

Lemma tested f is_enough : is_tested f is_enough = true ->
  exists k, is_enough k = true /\ doubts (f, k) = false.
Proof.
  intros ([g k] & I & E)%existsb_exists. unfold are_one_step in E.
  destruct formula_eq_dec as [<- |]; [| easy]. exists k. split. exact E.
  apply not_true_is_false. intros D. apply not_true_iff_false in no_doubt.
  apply no_doubt, existsb_exists. eauto.
Qed.

Notation operand f := (signed_step f (walk false f)).
Notation exact := (exact_value input).

Lemma operand_has_sign f : has_sign (about (operand f)) = true.
Proof. unfold signed_step. now destruct (has_sign (about (walk false f))) eqn:E. Qed.

Lemma operand_right f : is_right (walk false f) (exact f) -> is_right (operand f) (exact f).
Proof.
  assert (C : forall i, is_consistent (input i)) by eauto using in_format_consistent.
  intros H. unfold signed_step. destruct (has_sign _). exact H.
  intros [(k & E & D)%tested P%H]%andb_prop.
  apply (sign_beyond_doubt _ _ _ _ k); auto using run_consistent, exact_consistent.
Qed.

Lemma guarded_right f :
  is_right (walk false f) (exact f) -> is_right (conditioned_step f (operand f)) (exact f).
Proof.
  intros H%operand_right. unfold conditioned_step. destruct (relative _). exact H.
  intros [[S (k & E & D)%tested]%andb_prop P%H]%andb_prop.
  refine (conditioned_beyond_doubt _ _ _ _ k S E _ P).
  unfold signed_step. now destruct (has_sign (about (walk false f))).
Qed.

Theorem walk_right f : forall is_second_term, is_right (walk is_second_term f) (exact f).
Proof.
  induction f; intros is_second_term; cbn [walk exact_value]; try discriminate.
  - apply argument_right.
  - apply constant_right.
  - now apply (sum_right false).
  - now apply (sum_right true).
  - intros P. now apply neg_stands_for, operand_right.
  - intros P. now apply abs_stands_for, operand_right.
  - assert (H : forall is_rounded, is_right
      (product is_rounded (are_one_step f1 f2) (operand f1) (operand f2)) (exact (Product f1 f2))).
    { intros. apply product_right; auto using operand_right.
      unfold are_one_step. now destruct formula_eq_dec as [-> |]. }
    destruct is_second_term; [case kind |]; auto using sized_right.
  - rewrite div_by_inverse.
    now apply sized_right, product_right, inverse_right, guarded_right; try apply operand_right.
  - now apply root_right, guarded_right.
  - now apply or_one_right, guarded_right.
Qed.

Lemma output_is_exact f : snd (output f) = true ->
  is_special (run input (fst (output f))) = true -> exact f = run input (fst (output f)).
Proof.
  pose proof (operand_right _ (walk_right (as_difference f) false)) as H.
  pose proof (operand_has_sign (as_difference f)) as S. unfold output.
  set (last := operand (as_difference f)) in *. clearbody last.
  destruct f; try exact (fun P => special_is_exact _ _ _ _ S (H P)).
  intros [[Pa%walk_right Pb%walk_right]%andb_prop P%H]%andb_prop.
  cbn [fst run_in]. rewrite !const_is_whole.
  exact (slack_is_exact _ _ _ _ _ _ _ _ _ _ _ Pa Pb S P).
Qed.

End WithoutDoubt.

Lemma output_reveals f : snd (output f) = true ->
  reveals F (run input (finish (fst (output f)))) (exact_value input f).
Proof.
  intros P. unfold reveals. rewrite run_finish. destruct (existsb _ _) eqn:D.
  - cbn [is_special whole]. now rewrite Req_bool_false by apply R1_neq_R0.
  - intros S. rewrite (output_is_exact D f P S). destruct (gives F); auto using round_special.
Qed.

Lemma trace_reveals trace :
  is_trace trace = true -> for_each_output F (reveals F) input (map (run input) trace).
Proof.
  unfold is_trace, for_each_output. generalize (outputs F).
  induction trace as [| e trace IH]; intros [| f all]; try easy. constructor.
  cbn [length Nat.eqb combine forallb map]. intros [L [E R]%andb_prop]%andb_prop. constructor.
  - pose proof (output_reveals f) as H. destruct (output f) as [result []]; [| easy].
    apply same_sound in E as ->. now apply H.
  - apply IH. now rewrite L.
Qed.

End Steps.

(* `tests` has the steps that the trace tests, the last first, each with the exponent of its share.
   Nothing rests on that list: a wrong one does not give the trace. *)
Definition specials_accepts (F : form) (tests : list (nat * Z)) (trace : list expr) : bool :=
  let all := formulas_of (tape_of F) in
  let doubtful := map (fun '(i, k) => (as_difference (nth i all (Whole 0)), k)) tests in
  if is_trace F Unfused doubtful trace then true
  else if is_trace F InLoop doubtful trace then true else is_trace F Fused doubtful trace.

Theorem specials_are_found F tests trace :
  specials_accepts F tests trace = true -> finds_specials F (fun input => map (run input) trace).
Proof.
  unfold specials_accepts. intros H input I M.
  repeat match type of H with (if ?test then _ else _) = _ => destruct test eqn:? end;
    eapply trace_reveals; eassumption.
Qed.
